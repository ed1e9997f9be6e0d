import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';

export interface Metrics {
  contentType: string;
  countRequest(labels: { method: string; route: string; status: number }, seconds: number): void;
  set(name: string, help: string, value: number | undefined): void;
  render(): Promise<string>;
}

/** This process's figures, for Prometheus. */
export function createMetrics(): Metrics {
  const register = new Registry();
  collectDefaultMetrics({ register, eventLoopMonitoringPrecision: 50 });
  const requests = new Histogram({
    name: 'rezdesk_request_duration_seconds',
    help: 'Answered requests, by route',
    labelNames: ['method', 'route', 'status'],
    buckets: [0.005, 0.025, 0.1, 0.5, 2.5, 30],
    registers: [register],
  });
  return {
    contentType: register.contentType,
    countRequest: (labels, seconds) => requests.observe(labels, seconds),
    set(name, help, value) {
      register.removeSingleMetric(name);
      if (value !== undefined) new Gauge({ name, help, registers: [register] }).set(value);
    },
    render: () => register.metrics(),
  };
}
