// The modular adder in two stages, each one wide addition. Its latency is 2, and it can start every other cycle.
//
// The first stage makes S = x + y or x - y, and the second T = S - p or S + p. The result is whichever is in range.
// Example, p = 13: 4 - 9 gives S = -5 and T = 8. S is negative, so the result is T.
module lean_adder
  import lean_pkg::*;
#(
    parameter int Width = 256,
    parameter bit Lazy  = 1'b0
) (
    input  logic             clk_i,
    input  logic             rst_ni,
    input  logic             start_i,
    input  logic             subtract_i,
    input  add_mode_e        mode_i,
    input  logic [Width-1:0] p_i,
    input  logic [  Width:0] x_i,
    input  logic [  Width:0] y_i,         // already inverted for a subtraction
    output logic             busy_o,
    output logic             done_o,
    output logic [Width-1:0] result_o,    // held until the next start
    output logic             odd_o        // whether the last halved result is odd
);
  logic [Width:0] s_q, t_q, modulus, p_term_q;
  add_mode_e mode_q;
  logic subtract_q, odd_q, is_modular, takes_t;

  assign modulus = Lazy && mode_i == Modular ? {p_i, 1'b0} : {1'b0, p_i};

  always_ff @(posedge clk_i) begin
    busy_o <= rst_ni && start_i;
    done_o <= rst_ni && busy_o;
    if (start_i) begin
      s_q        <= x_i + y_i + (Width + 1)'(subtract_i);
      // -v is ~v + 1: the operand is inverted, and the 1 is carried in. Choosing it now keeps that out of stage two.
      p_term_q   <= subtract_i ? modulus : ~modulus;
      subtract_q <= subtract_i;
      mode_q     <= mode_i;
    end
    // S holds still between starts, and so T needs no enable.
    t_q <= s_q + p_term_q + {{Width{1'b0}}, !subtract_q};
    if (busy_o && mode_q == Halve) odd_q <= s_q[1];
  end

  // A difference needs mending if it is negative; a sum, if taking p away leaves it non-negative.
  assign is_modular = mode_q == Modular || mode_q == Reduce;
  assign takes_t    = mode_q == LessModulus || (is_modular && (subtract_q ? s_q[Width] : !t_q[Width]));
  assign result_o   = takes_t ? t_q[Width-1:0] : mode_q == Halve ? s_q[Width:1] : s_q[Width-1:0];
  assign odd_o      = odd_q;
endmodule
