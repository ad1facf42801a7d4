// The registers as a RAM with one read port and one write port, and the operand bus behind it.
//
// A read loads B, and moves B to A, so two reads in a row present a pair of operands. A value written in one cycle
// can be read in the next: nothing is forwarded. Microcode names a register through a table that each exit permutes.
module lean_registers
  import lean_pkg::*;
#(
    parameter int Width      = 256,
    parameter int Registers  = MaxRegisters,
    parameter bit GateClocks = 1'b1
) (
    input logic clk_i,
    input logic rst_ni,

    input  logic           read_i,
    input  reg_t           source_i,
    input  logic           extend_i,  // the extra bit of the bus repeats the sign, and is otherwise 0
    input  logic           invert_i,
    output logic [Width:0] a_o,
    output logic [Width:0] b_o,

    input logic             write_i,
    input reg_t             dest_i,
    input logic [Width-1:0] value_i,

    input logic                    rename_i,
    input reg_t [MaxRegisters-1:0] order_i
);
  typedef logic [$clog2(Registers)-1:0] place_t;

  place_t place_q[Registers]  /*verilator public_flat_rd*/;
  logic [Width-1:0] value_q[Registers]  /*verilator public_flat_rd*/;
  logic [Width:0] a_q, b_q;
  logic read_clk, write_clk, rename_clk;

  function automatic place_t place_of(reg_t name);
    return 32'(name) < Registers ? place_q[place_t'(name)] : '0;
  endfunction

  function automatic logic [Width:0] widened(logic [Width-1:0] value);
    return {extend_i && value[Width-1], value} ^ {(Width + 1) {invert_i}};
  endfunction

  clock_gate #(.Enabled(GateClocks)) u_read_gate (.clk_i, .enable_i(read_i), .clk_o(read_clk));
  clock_gate #(.Enabled(GateClocks)) u_write_gate (.clk_i, .enable_i(write_i), .clk_o(write_clk));
  clock_gate #(.Enabled(GateClocks)) u_rename_gate (.clk_i, .enable_i(rename_i || !rst_ni), .clk_o(rename_clk));

  // Between reads the bus holds still, which saves the energy of driving every unit's inputs.
  always_ff @(posedge read_clk) begin
    if (read_i) begin
      a_q <= b_q;
      b_q <= widened(value_q[place_of(source_i)]);
    end
  end

  always_ff @(posedge write_clk) if (write_i) value_q[place_of(dest_i)] <= value_i;

  for (genvar name = 0; name < Registers; name++) begin : g_name
    always_ff @(posedge rename_clk) begin
      if (!rst_ni) place_q[name] <= place_t'(name);
      else if (rename_i) place_q[name] <= place_of(order_i[name]);
    end
  end

  assign a_o = a_q;
  assign b_o = b_q;
endmodule
