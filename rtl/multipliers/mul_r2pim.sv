// R2PIM, the radix-2 parallel interleaved multiplier (Javeed 2016, section 4.1):
// x * y mod p in n + 1 cycles.
//
// Montgomery's ladder on the bits of y, top bit first. R1 stays x ahead of R0, so their sum is
// 2*R0 + x. The addition need not wait for the doubling, and no path has over two adders.
module mul_r2pim #(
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
  logic [CountBits-1:0] unused_step;
  logic [Width-1:0] r0_q, r1_q, y_q;
  logic [Width-1:0] picked, doubled, sum, r0_d, r1_d, y_d;
  logic [$clog2(Width)-1:0] top;
  logic digit;

  step_counter #(.Bits(CountBits)) u_counter (
      .clk_i, .rst_ni, .start_i, .latency_i(n_i + 1'b1), .step_o(unused_step), .busy_o, .done_o
  );

  assign top    = $clog2(Width)'(n_i - 1'b1);
  assign digit  = y_q[top];
  assign picked = digit ? r1_q : r0_q;

  mod_double #(.Width(Width)) u_double (.p_i, .a_i(picked), .result_o(doubled));
  mod_add #(.Width(Width)) u_add (.p_i, .a_i(r0_q), .b_i(r1_q), .result_o(sum));

  // The register that the bit names is doubled, and the other takes the sum.
  assign r0_d = digit ? sum : doubled;
  assign r1_d = digit ? doubled : sum;
  assign y_d  = y_q << 1;

  always_ff @(posedge clk_i) begin
    if (start_i) begin
      r0_q <= '0;
      r1_q <= x_i;
      y_q  <= y_i;
    end else if (busy_o) begin
      r0_q <= r0_d;
      r1_q <= r1_d;
      y_q  <= y_d;
    end
  end

  assign result_o = r0_q;
endmodule
