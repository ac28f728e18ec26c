// Calls a solution's function, or operates its class, and words the report.
"use strict";

/**
 * @typedef {{ name: string, shapes: string[], written: string[], is_void?: boolean }} Callee
 * @typedef {{ entry: Callee, owner: string | null, has_receiver: boolean,
 *   answer_in: number | null, returns_length: boolean }} FunctionPlan
 * @typedef {{ class: string, constructor: Callee, methods: Record<string, Callee> }} DesignPlan
 * @typedef {{ classes: import("./nodes.cjs").Described[], tables: string[] }} NodesPlan
 * @typedef {(FunctionPlan | DesignPlan) & NodesPlan} Plan
 */

const { Converter, Unfit, dump, parse } = require("./values.cjs");

class Caller {
  /**
   * @param {Plan} plan
   * @param {Record<string, any>} defined
   */
  constructor(plan, defined) {
    this.defined = defined;
    this.converter = new Converter(plan.classes);
    this.nanoseconds = 0n;
  }

  /** @param {() => any} work */
  timed(work) {
    const started = process.hrtime.bigint();
    const result = work();
    this.nanoseconds += process.hrtime.bigint() - started;
    return result;
  }

  /**
   * @param {any} holder
   * @param {string} name
   */
  find(holder, name) {
    if (typeof holder[name] !== "function") {
      throw new Unfit(`\`${name}\` is not a function once the file has run`);
    }
    return holder[name];
  }

  /**
   * @param {FunctionPlan} plan
   * @param {any[]} values
   */
  callFunction(plan, values) {
    const owner = plan.owner === null ? undefined : this.find(this.defined, plan.owner);
    const receiver = plan.has_receiver ? new owner() : owner;
    const entry = this.find(receiver ?? this.defined, plan.entry.name);
    const given = this.converter.convertAll(values, plan.entry);
    const result = this.timed(() => entry.apply(receiver, given));
    if (plan.answer_in === null) {
      return this.converter.encode(result);
    }
    const changed = given[plan.answer_in];
    return this.converter.encode(plan.returns_length ? [result, changed] : changed);
  }

  /**
   * @param {DesignPlan} plan
   * @param {string[]} names
   * @param {any[][]} lists
   */
  operate(plan, names, lists) {
    const Class = this.find(this.defined, plan.class);
    const settings = this.converter.convertAll(lists[0], plan.constructor);
    const instance = this.timed(() => new Class(...settings));
    const methods = new Map(Object.entries(plan.methods));
    const answers = names.slice(1).map((name, index) => {
      const planned = methods.get(name) ?? methods.get(name.toLowerCase().replaceAll("_", ""));
      // A method that is inherited or assigned is not in the plan.
      const method = planned ?? { name, shapes: [], written: [] };
      if (typeof instance[method.name] !== "function") {
        throw new Unfit(`\`${plan.class}\` has no method for \`${name}\``);
      }
      const given = this.converter.convertAll(lists[index + 1], method);
      const result = this.timed(() => instance[method.name](...given));
      // Written at once, since a later operation may change it.
      return method.is_void ? "null" : this.converter.encode(result);
    });
    return `[${["null", ...answers].join()}]`;
  }
}

/**
 * The lines for the channel.
 * @param {Plan} plan
 * @param {Record<string, any>} defined
 * @param {string} input
 */
function call(plan, defined, input) {
  const lines = input.split("\n").filter(Boolean);
  const values = lines.map((line) => parse(line.slice(line.indexOf(" = ") + 3)));
  const caller = new Caller(plan, defined);
  const tables = plan.tables.map((shape) => caller.converter.classOf(shape));
  tables.forEach((own) => own.build(values.shift(), defined));
  try {
    const answer =
      "class" in plan
        ? caller.operate(plan, values[0], values[1])
        : caller.callFunction(plan, values);
    const watched = tables.flatMap((own) => own.watched.map((node) => dump(own, node)));
    const lines = [answer, ...watched.map((nodes) => caller.converter.encode(nodes))];
    return `return ${caller.nanoseconds} ${lines.join("\n")}\n`;
  } catch (error) {
    if (error instanceof Unfit) {
      return `error ${error.message}\n`;
    }
    throw error;
  }
}

module.exports = { call };
