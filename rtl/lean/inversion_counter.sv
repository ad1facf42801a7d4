// Counts the steps of an inversion in microcode, and gives what its exits ask. Advancing from the last step starts it afresh.
//
// For Fermat's theorem it walks up the bits of p - 2, which it takes from p with a running borrow. For divsteps
// (Bernstein and Yang, "Fast constant-time gcd computation and modular inversion", 2019) it keeps delta.
module inversion_counter
  import lean_pkg::*;
#(
    parameter int Width    = 256,
    parameter int StepBits = 10,
    parameter bit Fermat   = 1'b1,
    parameter bit Divsteps = 1'b1
) (
    input  logic                clk_i,
    input  logic                restart_i,
    input  logic                advance_i,
    input  logic [StepBits-1:0] steps_i,
    input  logic [   Width-1:0] p_i,
    input  logic                odd_i,
    output inversion_t          state_o
);
  logic [StepBits-1:0] step_q;  // from 1, so it is also the position of the next bit
  logic signed [StepBits:0] delta_q;
  logic this_bit_q, borrow_q, p_bit, next_bit, last_step, delta_positive;

  assign p_bit          = 1'(p_i >> step_q);
  assign next_bit       = p_bit ^ borrow_q;
  assign last_step      = step_q == steps_i;
  assign delta_positive = delta_q > 0;

  always_ff @(posedge clk_i) begin
    if (restart_i || (advance_i && last_step)) begin
      step_q     <= StepBits'(1);
      this_bit_q <= p_i[0];
      borrow_q   <= 1'b1;
      delta_q    <= 1;
    end else if (advance_i) begin
      step_q     <= step_q + 1'b1;
      this_bit_q <= next_bit;
      borrow_q   <= borrow_q && !p_bit;
      delta_q    <= odd_i && delta_positive ? 1 - delta_q : 1 + delta_q;
    end
  end

  assign state_o = '{
          last_step: last_step,
          next_bit: Fermat && next_bit,
          this_bit: Fermat && this_bit_q,
          delta_positive: Divsteps && delta_positive
      };
endmodule
