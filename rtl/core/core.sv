// A microprogrammed processor for field arithmetic: an adder, a divider and Muls multipliers.
//
// The host resets it, writes the program, the registers and the field, and pulses start_i. The core
// then runs by itself until an exit halts it; row_o says which, and the host reads the results.
// Any unit can start in any cycle, and one started in cycle s feeds one started in s + L.
//
// The macro MULTIPLIER names the multiplier's module. A Lazy one keeps its values below 2p, not p: the
// registers then have one more bit, the adder works modulo 2p, and p counts as zero. With the macro
// PRECOMPUTED, the host also writes a constant that the multiplier needs for this modulus. With the macro
// PIPELINED, a multiplier can start again before its result has come. With EXTRA_DIVIDER, a second divider follows the
// multipliers. With BINARY the field is GF(2^m): n_i is m, p_i is the polynomial, and Fermat's way is Itoh and Tsujii's.
module core
  import core_pkg::*;
#(
    parameter  int Width       = 256,
    parameter  int Muls        = MaxMuls,
    parameter  int Registers   = MaxRegisters,
    parameter  int ScalarWidth = 1056,
    parameter  bit GateClocks  = 1'b1,
    parameter  bit Lazy        = 1'b0,
    parameter  bit Divider     = 1'b1,  // a core needs one of these two ways to invert
    parameter  bit Fermat      = 1'b1,
    localparam int DataWidth   = Width + int'(Lazy),
    localparam int CountBits   = field_pkg::count_bits(Width),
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
    input logic [    Width-1:0] p_i,
`ifdef PRECOMPUTED
    input logic [    Width+1:0] precomputed_i,
`endif

    input  reg_t                 register_i,
    input  logic                 write_register_i,
    input  logic [DataWidth-1:0] value_i,
    input  logic                 read_register_i,   // allowed in any cycle
    output logic [DataWidth-1:0] value_o,
    output logic                 forwarded_o,       // the value read is being written in this cycle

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

  if (Muls < 1 || Muls > MaxMuls) begin : g_bad_muls
    $error("Muls must be between 1 and %0d", MaxMuls);
  end

  logic host_clk, scalar_clk, file_clk, issue;
  bits_t scalar_bits, exponent_bits;
  logic [CountBits-1:0] n_q;
  logic [Width-1:0] p_q;
  logic [DataWidth-1:0] left[Units], right[Units], result[Units];
  logic [Units-1:0] start, done;
  logic [Probes-1:0] zero;
  pc_t pc;
  row_t row;
  // The program store reads the other fields of these two itself, and slots past Muls have no unit.
  /* verilator lint_off UNUSEDSIGNAL */
  instruction_t instruction;
  exit_t exit;
  logic this_bit;  // only for the simulator to read
  /* verilator lint_on UNUSEDSIGNAL */

  clock_gate #(.Enabled(GateClocks)) u_host_gate (
      .clk_i, .enable_i(write_code_i || write_exit_i || write_field_i), .clk_o(host_clk)
  );

  always_ff @(posedge host_clk) begin
    if (write_field_i) begin
      n_q <= n_i;
      p_q <= p_i;
    end
  end

`ifdef PRECOMPUTED
  logic [Width+1:0] precomputed_q;
  always_ff @(posedge host_clk) if (write_field_i) precomputed_q <= precomputed_i;
`endif

  program_store u_program (
      .clk_i(host_clk), .write_code_i, .write_exit_i, .address_i, .code_i, .exit_i,
      .pc_i(pc), .instruction_o(instruction),
      .leave_i(leave_o), .zero_i(zero), .scalar_i(scalar_bits), .exponent_i(exponent_bits),
      .row_o(row), .exit_o(exit)
  );

  sequencer u_sequencer (
      .clk_i, .rst_ni, .start_i,
      .hold_i(instruction.hold), .ends_block_i(instruction.ends_block), .target_i(exit.target), .halt_i(exit.halt),
      .pc_o(pc), .busy_o, .issue_o(issue), .leave_o
  );

  clock_gate #(.Enabled(GateClocks)) u_scalar_gate (.clk_i, .enable_i(start_i || leave_o), .clk_o(scalar_clk));

  scalar_register #(.Width(ScalarWidth)) u_scalar (
      .clk_i(scalar_clk), .load_i(start_i), .scalar_i, .first_i(first_bit_i), .last_i(last_bit_i),
      .advance_i(leave_o && exit.advance && !exit.on_exponent), .index_o(bit_index_o), .bits_o(scalar_bits)
  );
  assign this_bit = scalar_bits.this_bit;

  if (Fermat) begin : g_exponent
`ifdef BINARY
    assign {exponent_bits.next_bit, exponent_bits.next_is_last} = '0;
    chain_counter #(.CountBits(CountBits)) u_chain (
        .clk_i(scalar_clk), .restart_i(start_i), .advance_i(leave_o && exit.advance && exit.on_exponent), .n_i(n_q),
        .in_chain_o(exponent_bits.this_bit), .last_o(exponent_bits.last_bit)
    );
`else
    // Inverting by Fermat's theorem walks up the bits of p - 2. Advancing from the last starts it afresh.
    logic advance;
    logic [$clog2(Width)-1:0] unused_index;
    assign advance = leave_o && exit.advance && exit.on_exponent;
    scalar_register #(.Width(Width)) u_exponent (
        .clk_i(scalar_clk), .load_i(start_i || (advance && exponent_bits.last_bit)), .scalar_i(p_q - Width'(2)),
        .first_i('0), .last_i($clog2(Width)'(n_q - 1'b1)), .advance_i(advance), .index_o(unused_index),
        .bits_o(exponent_bits)
    );
`endif
  end else begin : g_no_exponent
    assign exponent_bits = '0;
  end

  always_ff @(posedge scalar_clk) if (leave_o) row_o <= row;

`ifdef EXTRA_DIVIDER
  slot_t [Units-1:0] slots;
  assign slots = {instruction.extra_divider, instruction.slots[Units-2:0]};
  always_comb for (int unit = 0; unit < Units; unit++) start[unit] = issue && slots[unit].start;
`else
  for (genvar unit = 0; unit < Units; unit++) begin : g_start
    assign start[unit] = issue && instruction.slots[unit].start;
  end
`endif

  assign event_o = |start || |done || leave_o;

  clock_gate #(.Enabled(GateClocks)) u_file_gate (
      .clk_i, .enable_i(event_o || write_register_i || !rst_ni), .clk_o(file_clk)
  );

  register_file #(.Width(DataWidth), .Registers(Registers), .Units(Units)) u_registers (
      .clk_i(file_clk), .rst_ni,
`ifdef EXTRA_DIVIDER
      .slots_i(slots),
`else
      .slots_i(instruction.slots[Units-1:0]),
`endif
      .start_i(start), .left_o(left), .right_o(right),
      .done_i(done), .result_i(result),
      .also_zero_i(Lazy ? DataWidth'(p_q) : '0), .probes_i(instruction.probes), .zero_o(zero),
      .rename_i(leave_o), .order_i(exit.rename),
      .host_register_i(register_i), .host_write_i(write_register_i), .host_value_i(value_i),
      .host_read_i(read_register_i), .host_value_o(value_o), .host_forwarded_o(forwarded_o)
  );

  for (genvar unit = 0; unit < Units; unit++) begin : g_unit
    logic clk, busy;

    clock_gate #(.Enabled(GateClocks)) u_gate (
        .clk_i, .enable_i(start[unit] || busy || done[unit] || !rst_ni), .clk_o(clk)
    );

`ifdef BINARY
    binary_unit #(
        .Width(Width), .Adds(unit == AddUnit), .Multiplies(unit >= FirstMul && unit < FirstMul + Muls),
        .Divides(Divider || unit != DivUnit)
    ) u_unit (
        .clk_i(clk), .rst_ni, .start_i(start[unit]), .square_i(instruction.subtract), .n_i(n_q), .g_i(p_q),
        .x_i(left[unit]), .y_i(right[unit]), .busy_o(busy), .done_o(done[unit]), .result_o(result[unit])
    );
`else
    if (unit == AddUnit) begin : g_add
      logic [DataWidth-1:0] modulus;
      assign modulus = Lazy && !instruction.reduce ? DataWidth'(p_q) << 1 : DataWidth'(p_q);
      assign busy = 1'b0;
      add_unit #(.Width(DataWidth)) u_add (
          .clk_i(clk), .rst_ni, .start_i(start[unit]), .subtract_i(instruction.subtract), .p_i(modulus),
          .x_i(left[unit]), .y_i(right[unit]), .done_o(done[unit]), .result_o(result[unit])
      );
    end else if (unit == DivUnit && !Divider) begin : g_no_div
      logic unused_inputs;
      assign unused_inputs = ^{clk, left[unit], right[unit]};
      assign {busy, done[unit], result[unit]} = '0;
`ifdef EXTRA_DIVIDER
    end else if (unit == DivUnit || unit == Units - 1) begin : g_div
`else
    end else if (unit == DivUnit) begin : g_div
`endif
      logic [Width-1:0] quotient;
      assign result[unit] = DataWidth'(quotient);
      div_euclid #(.Width(Width)) u_div (
          .clk_i(clk), .rst_ni, .start_i(start[unit]), .n_i(n_q), .p_i(p_q),
          .x_i(Width'(left[unit])), .y_i(Width'(right[unit])), .busy_o(busy), .done_o(done[unit]), .result_o(quotient)
      );
    end else begin : g_mul
      `MULTIPLIER #(.Width(Width)) u_mul (
          .clk_i(clk), .rst_ni, .start_i(start[unit]), .n_i(n_q), .p_i(p_q),
`ifdef PRECOMPUTED
          .precomputed_i(precomputed_q),
`endif
          .x_i(left[unit]), .y_i(right[unit]), .busy_o(busy), .done_o(done[unit]), .result_o(result[unit])
      );
    end
`endif
  end
endmodule
