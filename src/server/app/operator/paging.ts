export const PAGE_SIZE = 25;

export const offsetOf = (page: number): number => (page - 1) * PAGE_SIZE;
export const pagesOf = (total: number): number => Math.ceil(total / PAGE_SIZE);
