// SSMMPRE, shift-sub with advance preparation (Li 2023, section 3.4): x * y mod p in n + 2 cycles.
//
// SSMM forms z + u and then z + u - p. With u - p ready in a register, the two sums stand side by
// side, and no path has more than one adder. The next u is 2u or 2u - p, so the next u - p is
// d1 = 2u - p or d2 = 2u - 2p: both are prepared, and the sign of d1 tells which one applies.
// The last cycle only hands the result over.
module mul_ssmmpre #(
    parameter  int Width     = 256,
    localparam int CountBits = field_pkg::count_bits(Width)
) (
    input  logic                 clk_i,
    input  logic                 rst_ni,
    input  logic                 start_i,
    input  logic [CountBits-1:0] n_i,       // operand length, at most Width
    input  logic [    Width-1:0] p_i,       // held until done_o
    input  logic [    Width-1:0] x_i,       // below p; read only at the start
    input  logic [    Width-1:0] y_i,       // below p; read only at the start
    output logic                 busy_o,
    output logic                 done_o,
    output logic [    Width-1:0] result_o   // held until the next start
);
  logic [CountBits-1:0] step;
  logic [Width-1:0] u_q, u_d, y_q, z_q, z_d, sum;
  logic [Width:0] shifted, v;
  logic [Width+1:0] d1_q, d1_d, d2_q, d2_d, prepared, w;  // signed
  logic looping, digit, d1_negative, w_negative, u_fits;

  step_counter #(.Bits(CountBits)) u_counter (
      .clk_i, .rst_ni, .start_i, .latency_i(n_i + CountBits'(2)), .step_o(step), .busy_o, .done_o
  );

  assign looping     = busy_o && step <= n_i;
  assign digit       = y_q[0];

  assign d1_negative = d1_q[Width+1];
  assign prepared    = d1_negative ? d1_q : d2_q;
  assign v           = {1'b0, z_q} + {1'b0, u_q};
  assign w           = {2'b0, z_q} + prepared;
  assign w_negative  = w[Width+1];
  assign sum         = Width'(w_negative ? {1'b0, v} : w);
  assign z_d         = digit ? sum : z_q;

  assign shifted     = {u_q, 1'b0};
  assign d1_d        = {1'b0, shifted} - {2'b0, p_i};
  assign d2_d        = {1'b0, shifted} - {1'b0, p_i, 1'b0};
  assign u_fits      = d1_d[Width+1];
  assign u_d         = u_fits ? shifted[Width-1:0] : d1_d[Width-1:0];

  always_ff @(posedge clk_i) begin
    if (start_i) begin
      u_q  <= x_i;
      y_q  <= y_i;
      z_q  <= '0;
      // Nothing is prepared yet. But z = 0 needs no reduction, so w = z + x is right the first time.
      d1_q <= '0;
      d2_q <= {2'b0, x_i};
    end else if (looping) begin
      u_q  <= u_d;
      y_q  <= y_q >> 1;
      z_q  <= z_d;
      d1_q <= d1_d;
      d2_q <= d2_d;
    end
  end

  assign result_o = z_q;
endmodule
