export interface ManualPage {
  address: string;
  title: string;
  html: string;
}

export interface Manual {
  pages: ManualPage[];
  contents: { title: string; addresses: string[] }[];
}
