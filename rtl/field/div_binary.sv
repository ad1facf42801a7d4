// The divider for GF(2^m): x / y mod p in 2m cycles, whatever the operands. y = 0 gives 0.
//
// It keeps u*y = x*a and v*y = x*b (mod p), while each step clears the low bit of a and shifts it out. Where Euclid's
// divider compares a with b, this one asks a small counter, delta, so nothing wide has a carry. After 2m - 1 steps b is 1.
module div_binary #(
    parameter  int Width     = 256,
    localparam int CountBits = field_pkg::count_bits(Width)
) (
    input  logic                 clk_i,
    input  logic                 rst_ni,
    input  logic                 start_i,
    input  logic [CountBits-1:0] n_i,       // the degree m, at most Width
    input  logic [      Width:0] p_i,       // the polynomial, with its top term; held until done_o
    input  logic [    Width-1:0] x_i,       // the dividend; read only at the start
    input  logic [    Width-1:0] y_i,       // the divisor; read only at the start
    output logic                 busy_o,
    output logic                 done_o,
    output logic [    Width-1:0] result_o   // held until the next start
);
  logic [CountBits-1:0] unused_step;
  logic [Width-1:0] a_q, a_d, u_q, u_d, v_q, u_sum;
  logic [Width:1] b_q;  // b is always odd
  logic signed [CountBits:0] delta_q, delta_d;
  logic swaps, unused_constant_term;

  step_counter #(.Bits(CountBits)) u_counter (
      .clk_i, .rst_ni, .start_i, .latency_i(n_i << 1), .step_o(unused_step), .busy_o, .done_o
  );

  assign swaps   = a_q[0] && delta_q < 0;
  assign a_d     = (a_q >> 1) ^ (a_q[0] ? b_q : '0);
  assign u_sum   = u_q ^ (a_q[0] ? v_q : '0);
  // Dividing by t in the field: p has a constant term, so adding it clears the low bit.
  assign u_d     = (u_sum >> 1) ^ (u_sum[0] ? p_i[Width:1] : '0);
  assign delta_d = swaps ? ~delta_q : delta_q - 1;  // ~delta is -delta - 1

  always_ff @(posedge clk_i) begin
    if (start_i) begin
      a_q     <= y_i;
      b_q     <= p_i[Width:1];
      u_q     <= x_i;
      v_q     <= '0;
      delta_q <= -1;
    end else if (busy_o) begin
      a_q     <= a_d;
      u_q     <= u_d;
      delta_q <= delta_d;
      if (swaps) begin
        b_q <= a_q >> 1;
        v_q <= u_q;
      end
    end
  end

  assign unused_constant_term = p_i[0];
  assign result_o = v_q;
endmodule
