// The core that an engineer would build: registers in a RAM, one operand bus, a two-stage adder, Muls multipliers and no
// divider. No path holds more than one wide addition, so the multiplier sets the clock.
//
//   code - rename - RAM - B - A -+- multipliers -+
//                    ^           +- adder -------+
//                    +----- one result a cycle --+
//
// An operation that starts in cycle t reads its operands in t - 2 and t - 1. With a latency of L it is written in t + L,
// and can be read from t + L + 1. Nothing here stalls: the compiler keeps the ports and the units free.
//
// The host resets the core, writes the field and the registers, and pulses start_i. The core then runs until an exit
// halts it; row_o says which, and the host reads the results. The macros MULTIPLIER, PRECOMPUTED, PIPELINED and BINARY,
// and the parameter Lazy, are as in the ideal machine. With EXTRA_DIVIDER, one more unit follows the multipliers:
// Kaliski's inverter, as in Baldwin's processor, or the divider of a binary field.
module lean_core
  import lean_pkg::*;
#(
    parameter  int Width       = 256,
    parameter  int Muls        = MaxMuls,
    parameter  int Registers   = MaxRegisters,
    parameter  int ScalarWidth = 1056,
    parameter  bit GateClocks  = 1'b1,
    parameter  bit Lazy        = 1'b0,
    parameter  bit Divsteps    = 1'b1,  // a core that inverts needs one of these two
    parameter  bit Fermat      = 1'b1,
    localparam int DataWidth   = Width + int'(Lazy || Divsteps),
    localparam int CountBits   = field_pkg::count_bits(Width),
    localparam int StepBits    = $clog2(3 * Width + 8),
    localparam int IndexBits   = $clog2(ScalarWidth)
) (
    input logic clk_i,
    input logic rst_ni,

    input logic         write_code_i,
    input logic         write_exit_i,
    input pc_t          address_i,
    input instruction_t code_i,
    input exit_t        exit_i,

    input logic                 write_field_i,
    input logic [CountBits-1:0] n_i,            // the length of p, at most Width
    input logic [ StepBits-1:0] steps_i,        // how often an inversion advances, or the n of Kaliski's inverter
    input logic [    Width-1:0] p_i,
`ifdef PRECOMPUTED
    input logic [    Width+1:0] precomputed_i,
`endif

    input  reg_t                 register_i,        // the host has both ports while the core is not busy
    input  logic                 write_register_i,
    input  logic [DataWidth-1:0] value_i,
    input  logic                 read_register_i,
    output logic [DataWidth-1:0] value_o,           // from the cycle after the read

    input  logic                   start_i,
    input  logic [ScalarWidth-1:0] scalar_i,     // read at the start, as are the next two
    input  logic [  IndexBits-1:0] first_bit_i,
    input  logic [  IndexBits-1:0] last_bit_i,
    output logic                   busy_o,
    output row_t                   row_o,        // the exit taken last
    output logic [  IndexBits-1:0] bit_index_o,
    output logic                   leave_o,      // a block ends with this cycle
    output logic                   event_o       // so does this, or a unit starts or delivers
);
`ifdef EXTRA_DIVIDER
  localparam int Units = FirstMul + Muls + 1;
`else
  localparam int Units = FirstMul + Muls;
`endif
  localparam int OperandWidth = Width + int'(Lazy);

  if (Muls < 1 || Muls > MaxMuls) begin : g_bad_muls
    $error("Muls must be between 1 and %0d", MaxMuls);
  end

  logic host_clk, walk_clk, take_exit, odd;
  logic [CountBits-1:0] n_q;
  logic [StepBits-1:0] steps_q;
  logic [Width-1:0] p_q;
  logic [DataWidth:0] a, b;
  logic [DataWidth-1:0] result[Units], written;
  logic [Units-1:0] start, write, busy, done;
  logic [Flags-1:0] testing_q, zero_q;
  core_pkg::bits_t scalar_bits, scalar_bits_q;
  inversion_t inversion, inversion_q;
  instruction_t next_word;
  exit_t next_exit;
  pc_t next_pc;
  // The sequencer reads the other fields of these two itself, and there are no units past Muls.
  /* verilator lint_off UNUSEDSIGNAL */
  instruction_t word;
  exit_t exit;
  logic this_bit;  // only for the simulator to read
  /* verilator lint_on UNUSEDSIGNAL */

  clock_gate #(.Enabled(GateClocks)) u_host_gate (
      .clk_i, .enable_i(write_code_i || write_exit_i || write_field_i), .clk_o(host_clk)
  );

  always_ff @(posedge host_clk) begin
    if (write_field_i) begin
      n_q     <= n_i;
      steps_q <= steps_i;
      p_q     <= p_i;
    end
  end

`ifdef PRECOMPUTED
  logic [Width+1:0] precomputed_q;
  always_ff @(posedge host_clk) if (write_field_i) precomputed_q <= precomputed_i;
`endif

  // Control.

  lean_store u_program (
      .clk_i(host_clk), .write_code_i, .write_exit_i, .address_i, .code_i, .exit_i,
      .pc_i(next_pc), .instruction_o(next_word), .row_i(row_o), .exit_o(next_exit)
  );

  lean_sequencer #(.GateClocks(GateClocks)) u_sequencer (
      .clk_i, .rst_ni, .start_i,
      .conditions_i('{inversion: inversion_q, odd: Divsteps && odd, zero: zero_q, scalar: scalar_bits_q, never: 1'b0}),
      .pc_o(next_pc), .instruction_i(next_word), .row_o, .exit_i(next_exit),
      .word_o(word), .exit_o(exit), .take_exit_o(take_exit), .leave_o, .busy_o
  );

`ifdef EXTRA_DIVIDER
  assign start = {word.start_divider, word.actions.start[Units-2:0]};
  assign write = {word.write_divider, word.actions.write[Units-2:0]};
`else
  assign start = word.actions.start[Units-1:0];
  assign write = word.actions.write[Units-1:0];
`endif
  assign event_o = |start || |write || leave_o;

  clock_gate #(.Enabled(GateClocks)) u_walk_gate (.clk_i, .enable_i(start_i || take_exit), .clk_o(walk_clk));

  scalar_register #(.Width(ScalarWidth)) u_scalar (
      .clk_i(walk_clk), .load_i(start_i), .scalar_i, .first_i(first_bit_i), .last_i(last_bit_i),
      .advance_i(take_exit && exit.advance_scalar), .index_o(bit_index_o), .bits_o(scalar_bits)
  );
  assign this_bit = scalar_bits.this_bit;

`ifdef BINARY
  logic in_chain, unused_inputs;
  assign unused_inputs = ^{steps_q, a[DataWidth]};
  assign {inversion.this_bit, inversion.next_bit, inversion.delta_positive, odd} = {Fermat && in_chain, 3'b0};
  chain_counter #(.CountBits(CountBits)) u_chain (
      .clk_i(walk_clk), .restart_i(start_i), .advance_i(take_exit && exit.advance_inversion), .n_i(n_q),
      .in_chain_o(in_chain), .last_o(inversion.last_step)
  );
`else
  inversion_counter #(.Width(Width), .StepBits(StepBits), .Fermat(Fermat), .Divsteps(Divsteps)) u_inversion (
      .clk_i(walk_clk), .restart_i(start_i), .advance_i(take_exit && exit.advance_inversion),
      .steps_i(steps_q), .p_i(p_q), .odd_i(odd), .state_o(inversion)
  );
`endif

  // Every condition comes from a register, which keeps the wide logic behind it out of the exit's path.
  always_ff @(posedge clk_i) begin
    scalar_bits_q <= scalar_bits;
    inversion_q   <= inversion;
    testing_q     <= word.actions.test;
    if (testing_q != '0) begin
      zero_q <= (zero_q & ~testing_q) | (b == '0 || (Lazy && b == (DataWidth + 1)'(p_q)) ? testing_q : '0);
    end
  end

  // The datapath.

  always_comb begin
    written = write_register_i ? value_i : '0;
    for (int unit = 0; unit < Units; unit++) if (write[unit]) written |= result[unit];
  end

  lean_registers #(.Width(DataWidth), .Registers(Registers), .GateClocks(GateClocks)) u_registers (
      .clk_i, .rst_ni,
      .read_i(word.actions.read || read_register_i), .source_i(busy_o ? word.source : register_i),
      .extend_i(busy_o && word.extend), .invert_i(busy_o && word.invert), .a_o(a), .b_o(b),
      .write_i(|write || write_register_i), .dest_i(busy_o ? word.dest : register_i), .value_i(written),
      .rename_i(take_exit), .order_i(exit.rename)
  );
  assign value_o = b[DataWidth-1:0];

  for (genvar unit = 0; unit < Units; unit++) begin : g_unit
    logic clk;

    clock_gate #(.Enabled(GateClocks)) u_gate (
        .clk_i, .enable_i(start[unit] || busy[unit] || done[unit] || !rst_ni), .clk_o(clk)
    );

`ifdef BINARY
    binary_unit #(.Width(Width), .Adds(unit == AddUnit), .Multiplies(unit < FirstMul + Muls), .Divides(1'b1)) u_unit (
        .clk_i(clk), .rst_ni, .start_i(start[unit]), .square_i(word.subtract), .n_i(n_q), .g_i(p_q),
        .x_i(a[OperandWidth-1:0]), .y_i(b[OperandWidth-1:0]),
        .busy_o(busy[unit]), .done_o(done[unit]), .result_o(result[unit])
    );
`else
    if (unit == AddUnit) begin : g_add
      lean_adder #(.Width(DataWidth), .Lazy(Lazy)) u_add (
          .clk_i(clk), .rst_ni, .start_i(start[unit]), .subtract_i(word.subtract), .mode_i(word.mode),
          .p_i(DataWidth'(p_q)), .x_i(a), .y_i(b),
          .busy_o(busy[unit]), .done_o(done[unit]), .result_o(result[unit]), .odd_o(odd)
      );
`ifdef EXTRA_DIVIDER
    end else if (unit == Units - 1) begin : g_div
      // It gives 2^(2n) / B for any n from the length of p up, so a Montgomery core can choose the n of its own R.
      logic [Width-1:0] inverse;
      assign result[unit] = DataWidth'(inverse);
      inv_kaliski #(.Width(Width)) u_div (
          .clk_i(clk), .rst_ni, .start_i(start[unit]), .n_i(CountBits'(steps_q)), .p_i(p_q), .x_i(b[Width-1:0]), .y_i('0),
          .busy_o(busy[unit]), .done_o(done[unit]), .result_o(inverse)
      );
`endif
    end else begin : g_mul
      logic [OperandWidth-1:0] product;
      assign result[unit] = DataWidth'(product);
      `MULTIPLIER #(.Width(Width)) u_mul (
          .clk_i(clk), .rst_ni, .start_i(start[unit]), .n_i(n_q), .p_i(p_q),
`ifdef PRECOMPUTED
          .precomputed_i(precomputed_q),
`endif
          .x_i(a[OperandWidth-1:0]), .y_i(b[OperandWidth-1:0]),
          .busy_o(busy[unit]), .done_o(done[unit]), .result_o(product)
      );
    end
`endif
  end

`ifndef SYNTHESIS
  // What the compiler promises.
`ifndef PIPELINED  // such a multiplier checks its own interval
  no_busy_start: assert property (@(posedge clk_i) disable iff (!rst_ni) (start & busy) == '0);
`endif
  one_start: assert property (@(posedge clk_i) disable iff (!rst_ni) $onehot0(start));
  one_write: assert property (@(posedge clk_i) disable iff (!rst_ni) $onehot0({write, write_register_i}));
  written_when_done: assert property (@(posedge clk_i) disable iff (!rst_ni) write == done);
  // What the host must keep to.
  host_waits: assert property (@(posedge clk_i) disable iff (!rst_ni)
      !(busy_o && (start_i || write_field_i || write_register_i || read_register_i)));
`endif
endmodule
