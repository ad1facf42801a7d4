// The binary extended Euclid divider (Javeed 2016, section 3.3): x / y mod p in 2n cycles, p odd.
//
// It keeps a*y = x*u and b*y = x*v (mod p) while it shrinks u and v towards their common divisor, 1.
// Each cycle halves one of them, after subtracting the other if both are odd. That ends within
// 2n - 2 cycles, and the rest is padding, so the time says nothing of y. y = 0 gives 0.
module div_euclid #(
    parameter  int Width     = 256,
    localparam int CountBits = field_pkg::count_bits(Width)
) (
    input  logic                 clk_i,
    input  logic                 rst_ni,
    input  logic                 start_i,
    input  logic [CountBits-1:0] n_i,       // operand length, at most Width
    input  logic [    Width-1:0] p_i,       // held until done_o
    input  logic [    Width-1:0] x_i,       // the dividend, below p; read only at the start
    input  logic [    Width-1:0] y_i,       // the divisor, below p; read only at the start
    output logic                 busy_o,
    output logic                 done_o,
    output logic [    Width-1:0] result_o   // held until the next start
);
  logic [CountBits-1:0] unused_step;
  logic [Width-1:0] u_q, v_q, a_q, b_q;
  logic [Width-1:0] u_d, v_d, a_d, b_d;
  logic [Width-1:0] picked, rival, shrunk, own, other, difference, halved;
  logic [Width:0] evened;
  logic finished, both_odd, pick_u;

  step_counter #(.Bits(CountBits)) u_counter (
      .clk_i, .rst_ni, .start_i, .latency_i(n_i << 1), .step_o(unused_step), .busy_o, .done_o
  );

  assign finished = u_q == Width'(1) || v_q == Width'(1);
  assign both_odd = u_q[0] && v_q[0];
  assign pick_u   = both_odd ? u_q >= v_q : !u_q[0];

  // Only one side changes in a cycle, so both share one datapath.
  assign picked   = pick_u ? u_q : v_q;
  assign rival    = !both_odd ? '0 : pick_u ? v_q : u_q;
  assign shrunk   = (picked - rival) >> 1;

  assign own      = pick_u ? a_q : b_q;
  assign other    = !both_odd ? '0 : pick_u ? b_q : a_q;
  mod_add_sub #(.Width(Width)) u_subtract (
      .p_i, .a_i(own), .b_i(other), .subtract_i(1'b1), .result_o(difference)
  );
  // Halving mod p: an odd value becomes even when the odd p is added.
  assign evened = {1'b0, difference} + (difference[0] ? {1'b0, p_i} : '0);
  assign halved = Width'(evened >> 1);

  assign u_d    = pick_u ? shrunk : u_q;
  assign a_d    = pick_u ? halved : a_q;
  assign v_d    = pick_u ? v_q : shrunk;
  assign b_d    = pick_u ? b_q : halved;

  always_ff @(posedge clk_i) begin
    if (start_i) begin
      u_q <= y_i;
      v_q <= p_i;
      a_q <= x_i;
      b_q <= '0;
    end else if (busy_o && !finished) begin
      u_q <= u_d;
      v_q <= v_d;
      a_q <= a_d;
      b_q <= b_d;
    end
  end

  assign result_o = u_q == Width'(1) ? a_q : b_q;
endmodule
