import { describe, expect, it } from 'vitest';
import { readCoreConfig } from '../../web/config/core';
import { Execution } from '../../web/sim/core/execution';
import { coreJob, SCALAR_MULTIPLICATION } from '../../web/sim/core/run';
import { CoreService } from '../../web/sim/core/service';
import { Timeline } from '../../web/sim/timeline';
import { models, runToEnd, seeded } from '../support/hardware';

async function start(fields) {
  const config = readCoreConfig(fields);
  const model = await models.open('core', config.design, config.curve.p.toString(2).length);
  return { model, execution: new Execution(model, coreJob(config)) };
}

const bytesOf = (snapshot) => Buffer.concat(snapshot.map((page) => new Uint8Array(page.buffer)));
const sameBytes = (first, second) => bytesOf(first).equals(bytesOf(second));

describe('time travel', () => {
  const fields = { curve: 'teach16', k: '44203', method: 'daa', design: 'r2im', muls: '3' };

  it('reaches the same whole state by stepping, running and seeking', async () => {
    const [stepped, ran, sought] = [await start(fields), await start(fields), await start(fields)];
    const { cycles } = runToEnd(sought.execution);
    const states = [stepped.model.save()];
    for (let cycle = 0; cycle < cycles; cycle++) {
      stepped.model.clock();
      states.push(stepped.model.save());
    }
    expect(cycles).toBeGreaterThan(2000);
    expect(sameBytes(states[700], states[701])).toBe(false);

    ran.model.clock(cycles);
    expect(sameBytes(ran.model.save(), states[cycles])).toBe(true);

    const random = seeded('seek');
    const targets = [
      cycles,
      0,
      1025,
      1024,
      1023,
      ...Array.from({ length: 200 }, () => Number(random(BigInt(cycles)))),
    ];
    for (const cycle of targets) {
      expect(sought.execution.frame(cycle).cycle).toBe(cycle);
      expect(sameBytes(sought.model.save(), states[cycle]), `cycle ${cycle}`).toBe(true);
    }
  });

  it('keeps the program once, however many snapshots hold it', async () => {
    const { model } = await start(fields);
    const first = model.save();
    model.clock(700);
    const second = model.save(first);
    expect(sameBytes(second, model.save())).toBe(true);
    expect(second.filter((page) => first.includes(page)).length).toBeGreaterThan(first.length / 2);
  });

  it('thins its snapshots on a long run, and still seeks exactly', async () => {
    const long = { curve: 'teach32', k: '2^1000 - 1', design: 'r2im', muls: '1' };
    const [plain, sought] = [await start(long), await start(long)];
    const timeline = new Timeline(sought.model);
    timeline.advance(800_000);
    expect(sought.model.readSmall('busy_o')).toBe(1);
    expect(timeline.snapshotCount).toBeLessThanOrEqual(512);
    timeline.seek(300_001);
    plain.model.clock(300_001);
    expect(sameBytes(sought.model.save(), plain.model.save())).toBe(true);
  });
});

describe('the service', () => {
  it('drops a run that a later request overtakes, and keeps the last good one', async () => {
    const service = new CoreService(SCALAR_MULTIPLICATION, models);
    const slow = service.load(readCoreConfig({ curve: 'P-521', k: '2^1000', design: 'r2im' }));
    const quick = await service.load(readCoreConfig({}));
    expect(await slow).toBeUndefined();

    const cancelled = service.load(readCoreConfig({ curve: 'P-256', k: '2^1000' }), () => service.cancel());
    expect(await cancelled).toBeUndefined();
    expect(service.frame(Infinity).cycle).toBe(quick.run.cycles);
  });
});
