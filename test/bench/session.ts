// One run of the benchmark. Parts ask for subjects; all are then prepared, and timed in turn in the same rounds.
import { fork } from 'node:child_process';
import { availableParallelism } from 'node:os';
import type { Subject, Subjects } from './probe';
import { effort } from './settings';
import { interleave, type Timing } from './timing';

const ROUNDS = 7;

type Prepared<Name extends keyof Subjects> = Awaited<ReturnType<Subjects[Name]>>;
type Facts<Held> = Held extends { describe: () => infer Described } ? Described : unknown;
type Result<Held> = Facts<Held> & (Held extends { time: unknown } ? Timing : unknown);

/** Starts a subject's process. Its first answer says that it is ready, and which questions it takes. */
function startProbe(script: string, request: string) {
  const child = fork(script, [request], {
    execArgv: ['--expose-gc'],
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  const ended = new Promise<never>((_, reject) => {
    child.once('exit', (code, signal) =>
      reject(new Error(`${request} ended early, with ${signal ?? code}.`)),
    );
  });
  const answer = <Answer>() =>
    Promise.race([
      ended,
      new Promise<Answer>((resolve) =>
        child.once('message', (sent: { answer: Answer }) => resolve(sent.answer)),
      ),
    ]);
  return {
    request,
    ready: answer<(keyof Subject)[]>(),
    ask<Answer>(question: keyof Subject) {
      child.send(question);
      return answer<Answer>();
    },
    stop: () => child.kill(),
  };
}

type Probe = ReturnType<typeof startProbe>;

export class Session {
  /** Every timing taken, by which to judge how steady the machine was. */
  readonly timings: Timing[] = [];
  private readonly results = new Map<string, object>();

  /** The result is filled in by `run`. Parts that ask for the same subject share it. */
  request<Name extends keyof Subjects>(name: Name, ...given: Parameters<Subjects[Name]>) {
    const request = JSON.stringify([name, ...given]);
    if (!this.results.has(request)) this.results.set(request, {});
    return this.results.get(request) as Result<Prepared<Name>>;
  }

  async run(script: string) {
    const probes: Probe[] = [];
    try {
      await this.prepare(script, probes);
      const questions = await Promise.all(probes.map(({ ready }) => ready));
      await this.time(probes.filter((_, at) => questions[at].includes('time')));
      for (const probe of probes.filter((_, at) => questions[at].includes('describe'))) {
        this.record(probe, await probe.ask<object>('describe'));
      }
    } finally {
      for (const probe of probes) probe.stop();
    }
  }

  /** Nothing is timed yet, so this may use every core. */
  private async prepare(script: string, probes: Probe[]) {
    const waiting = [...this.results.keys()];
    const work = async () => {
      for (let request = waiting.pop(); request; request = waiting.pop()) {
        console.error(`Preparing ${request}`);
        const probe = startProbe(script, request);
        probes.push(probe);
        await probe.ready;
      }
    };
    await Promise.all(Array.from({ length: availableParallelism() }, work)).finally(() => waiting.splice(0));
  }

  private async time(probes: readonly Probe[]) {
    if (probes.length > 0) console.error(`Timing ${probes.length} subjects in ${effort(ROUNDS)} rounds`);
    const timings = await interleave(
      probes.map((probe) => () => probe.ask<number>('time')),
      effort(ROUNDS),
    );
    timings.forEach((timing, at) => this.record(probes[at], timing));
    this.timings.push(...timings);
  }

  private record({ request }: Probe, found: object) {
    Object.assign(this.results.get(request)!, found);
  }
}
