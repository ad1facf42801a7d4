// The lean core behind an AXI4-Lite slave. A number goes into DATA word by word, and a command then moves it on:
//
//   DATA, FIELD    DATA, LOAD (for each input)    KEEP    DATA, START    wait    ROW    FETCH, RESULT (for each result)
//
// A key cannot be read back. No read leads from DATA or from the scalar register, and the core's registers can be read
// only after a run, when all but the results have been zeroed. That takes a cycle for each register, as does a reset.
module axi_core
  import axi_pkg::*;
  import lean_pkg::*;
  import register_map_pkg::*;
#(
    // These are the core's.
    parameter int               Width       = 256,
    parameter int               Muls        = MaxMuls,
    parameter int               Registers   = MaxRegisters,
    parameter int               ScalarWidth = 1056,
    parameter bit               GateClocks  = 1'b0,
    parameter bit               Lazy        = 1'b0,
    parameter bit               Divsteps    = 1'b1,
    parameter bit               Fermat      = 1'b1,
    // Any of these that is not 0 takes the place of what FIELD gives, which saves logic.
    parameter int               Length      = 0,
    parameter int               Steps       = 0,
    parameter logic [Width-1:0] Modulus     = '0
) (
    input  logic      clk_i,
    input  logic      rst_ni,
    input  request_t  request_i,
    output response_t response_o,
    output logic      irq_o,
    output logic      busy_o,

    // For a writable program, which is loaded during the reset. The bus cannot change it.
    input logic         write_code_i,
    input logic         write_exit_i,
    input pc_t          address_i,
    input instruction_t code_i,
    input exit_t        exit_i
);
  localparam int DataWidth = Width + int'(Lazy || Divsteps);
  localparam int StagedWidth = ScalarWidth > DataWidth ? ScalarWidth : DataWidth;
  localparam int CountBits = field_pkg::count_bits(Width);
  localparam int StepBits = $clog2(3 * Width + 8);
  localparam int IndexBits = $clog2(ScalarWidth);

  typedef enum logic [2:0] {Clear, Idle, Run, Wipe, Done, Fetched} state_e;

  state_e state_d, state_q;
  access_t access;
  reg_t wiped_q;
  row_t row;
  logic [StagedWidth-1:0] staged;
  logic [MaxRegisters-1:0] keep;
  logic [DataWidth-1:0] value;
  logic clk, running, done, wiping, wiped_all, writes, names_register;
  logic sets_data, sets_constant, sets_keep, sets_field, loads, starts, fetches, reads_row, reads_result;

  assign wiping         = state_q inside {Clear, Wipe};
  assign wiped_all      = wiped_q == reg_t'(Registers - 1);
  assign busy_o         = wiping || state_q == Run;
  assign done           = state_q inside {Done, Fetched};

  assign writes         = access.write && !busy_o;
  assign names_register = access.data < Registers;
  assign sets_data      = writes && is_at(access.offset, CoreData, CoreDataWords);
  assign sets_constant  = writes && is_at(access.offset, CoreConstant, CoreConstantWords);
  assign sets_keep      = writes && is_at(access.offset, CoreKeep, CoreKeepWords);
  assign sets_field     = writes && is_at(access.offset, CoreField);
  assign loads          = writes && is_at(access.offset, CoreLoad) && names_register;
  assign starts         = writes && is_at(access.offset, CoreStart);
  assign fetches        = writes && is_at(access.offset, CoreFetch) && names_register && done;
  assign reads_row      = access.read && is_at(access.offset, CoreRow) && done;
  assign reads_result   = access.read && is_at(access.offset, CoreResult, CoreResultWords) && state_q == Fetched;

  axi_slave #(.GateClocks(GateClocks)) u_slave (
      .clk_i, .rst_ni, .request_i, .response_o, .irq_o, .clk_o(clk), .access_o(access),
      .allowed_i(|{sets_data, sets_constant, sets_keep, sets_field, loads, starts, fetches, reads_row, reads_result}),
      .wait_i(1'b0), .busy_i(busy_o), .done_i(done),
      .data_i(reads_result ? word_t'({32'b0, value} >> 32 * word_of(access.offset, CoreResultWords)) : word_t'(row))
  );

  always_comb begin
    state_d = state_q;
    unique case (state_q)
      Clear:   if (wiped_all) state_d = Idle;
      Run:     if (!running) state_d = Wipe;
      Wipe:    if (wiped_all) state_d = Done;
      default: begin
        if (starts) state_d = Run;
        if (loads) state_d = Idle;
        if (fetches) state_d = Fetched;
      end
    endcase
  end

  always_ff @(posedge clk) begin
    state_q <= rst_ni ? state_d : Clear;
    wiped_q <= rst_ni && wiping ? wiped_q + 1'b1 : '0;
  end

  // It is zero from a start until the next write, so it also gives the zeros for wiping.
  wide_register #(.Width(StagedWidth)) u_data (
      .clk_i(clk), .clear_i(sets_field || loads || starts || !rst_ni), .write_i(sets_data),
      .index_i(word_of(access.offset, CoreDataWords)), .word_i(access.data), .value_o(staged)
  );

  wide_register #(.Width(MaxRegisters)) u_keep (
      .clk_i(clk), .clear_i(!rst_ni), .write_i(sets_keep),
      .index_i(word_of(access.offset, CoreKeepWords)), .word_i(access.data), .value_o(keep)
  );

`ifdef PRECOMPUTED
  logic [Width+1:0] precomputed;
  wide_register #(.Width(Width + 2)) u_constant (
      .clk_i(clk), .clear_i(sets_field || !rst_ni), .write_i(sets_constant),
      .index_i(word_of(access.offset, CoreConstantWords)), .word_i(access.data), .value_o(precomputed)
  );
`endif

  /* verilator lint_off PINCONNECTEMPTY */
  lean_core #(
      .Width(Width), .Muls(Muls), .Registers(Registers), .ScalarWidth(ScalarWidth), .GateClocks(GateClocks),
      .Lazy(Lazy), .Divsteps(Divsteps), .Fermat(Fermat)
  ) u_core (
      .clk_i(clk), .rst_ni, .write_code_i, .write_exit_i, .address_i, .code_i, .exit_i,
      .write_field_i(sets_field),
      .n_i(Length != 0 ? CountBits'(Length) : access.data[0+:CountBits]),
      .steps_i(Steps != 0 ? StepBits'(Steps) : access.data[16+:StepBits]),
      .p_i(Modulus != '0 ? Modulus : staged[Width-1:0]),
`ifdef PRECOMPUTED
      .precomputed_i(precomputed),
`endif
      .register_i(wiping ? wiped_q : reg_t'(access.data)),
      .write_register_i(loads || (wiping && !keep[wiped_q])), .value_i(staged[DataWidth-1:0]),
      .read_register_i(fetches), .value_o(value),
      .start_i(starts), .scalar_i(staged[ScalarWidth-1:0]),
      .first_bit_i(access.data[0+:IndexBits]), .last_bit_i(access.data[16+:IndexBits]),
      .busy_o(running), .row_o(row), .bit_index_o(), .leave_o(), .event_o()
  );
  /* verilator lint_on PINCONNECTEMPTY */
endmodule
