// Plays the host: loads the core, starts it, and checks its result, its last exit and its cycles.
// Cycles are the clock edges after the one that samples start_i, until busy_o falls.
module tb;
  import core_pkg::*;
  import config_pkg::*;

  localparam int DataWidth = Width + int'(Lazy);
  localparam int CountBits = $clog2(2 * Width + 8);
  localparam int IndexBits = $clog2(ScalarWidth);

  logic [$bits(instruction_t)-1:0] code[Words];
  logic [$bits(exit_t)-1:0] exits[Exits];
  logic [DataWidth-1:0] inputs[Variables], expected[Variables];

  logic clk_i = 1'b0, rst_ni = 1'b0, start_i = 1'b0, busy_o;
  logic write_code_i = 1'b0, write_exit_i = 1'b0, write_field_i = 1'b0;
  logic write_register_i = 1'b0, read_register_i = 1'b0;
  logic [DataWidth-1:0] value_i, value_o;
  instruction_t code_i;
  exit_t exit_i;
  pc_t address_i;
  reg_t register_i;
  row_t row_o;
  int cycles;

  core #(
      .Width(Width), .Muls(Muls), .Registers(Registers), .ScalarWidth(ScalarWidth),
      .Lazy(Lazy), .Divider(Divider), .Fermat(Fermat)
  ) u_core (
      .n_i(CountBits'(ModulusLength)), .p_i(Modulus),
`ifdef PRECOMPUTED
      .precomputed_i(Precomputed),
`endif
      .scalar_i(Scalar), .first_bit_i(IndexBits'(FirstBit)), .last_bit_i(IndexBits'(LastBit)),
      .forwarded_o(), .bit_index_o(), .leave_o(), .event_o(), .*
  );

  // Inputs change while the clock is low, so nothing races with its rising edge.
  task automatic tick;
    #4 clk_i = 1'b1;
    #5 clk_i = 1'b0;
    #1;
  endtask

  task automatic load;
    for (int i = 0; i < Words; i++) begin
      {write_code_i, address_i, code_i} = {1'b1, pc_t'(i), code[i]};
      tick();
    end
    write_code_i = 1'b0;
    for (int i = 0; i < Exits; i++) begin
      {write_exit_i, address_i, exit_i} = {1'b1, pc_t'(i), exits[i]};
      tick();
    end
    {write_exit_i, write_field_i} = 2'b01;
    tick();
    write_field_i = 1'b0;
    for (int i = 0; i < Variables; i++) begin
      {write_register_i, register_i, value_i} = {InputMask[i], reg_t'(i), inputs[i]};
      tick();
    end
    write_register_i = 1'b0;
  endtask

  task automatic check;
    $display("cycles = %0d", cycles);
    if (cycles != Cycles) $fatal(1, "FAIL: expected %0d cycles", Cycles);
    if (row_o !== row_t'(LastExit)) $fatal(1, "FAIL: halted by exit %0d, expected %0d", row_o, LastExit);
    for (int i = 0; i < Variables; i++) begin
      if (OutputMask[i]) begin
        {read_register_i, register_i} = {1'b1, reg_t'(i)};
        #1 $display("r%0d = 0x%0h", i, value_o);
        if (value_o !== expected[i]) $fatal(1, "FAIL: expected r%0d = 0x%0h", i, expected[i]);
      end
    end
  endtask

  initial begin
    $readmemh("code.hex", code);
    $readmemh("exits.hex", exits);
    $readmemh("inputs.hex", inputs);
    $readmemh("expected.hex", expected);
    tick();
    rst_ni = 1'b1;
    load();
    start_i = 1'b1;
    tick();
    start_i = 1'b0;
    for (cycles = 0; busy_o; cycles++) begin
      if (cycles > 2 * Cycles) $fatal(1, "FAIL: still busy after %0d cycles", cycles);
      tick();
    end
    check();
    $display("PASS");
    $finish;
  end
endmodule
