// Stands in a core for a multiplier that the host simulates: a user's own Verilog. It keeps time, and does no arithmetic.
//
// In a cycle with start_i, the host reads the operands, runs its multiplier, and writes host_product. That is on result_o
// when done_o marks the end of the latency, which the host loads as the core's precomputed constant. count_q is part of
// every snapshot, so that a host that replays a run can give each product again without computing it.
//
// The macro LAZY widens the operands and the result by a bit, for a core that keeps its values below 2p.
module mul_hosted #(
    parameter  int Width       = 256,
`ifdef LAZY
    localparam int DataWidth   = Width + 1,
`else
    localparam int DataWidth   = Width,
`endif
    localparam int CountBits   = field_pkg::count_bits(Width),
    localparam int LatencyBits = Width + 2 < 24 ? Width + 2 : 24
) (
    input  logic                 clk_i,
    input  logic                 rst_ni,
    input  logic                 start_i,
    input  logic [CountBits-1:0] n_i,
    input  logic [    Width-1:0] p_i,
    input  logic [    Width+1:0] precomputed_i,  // the latency, at least 1
    input  logic [DataWidth-1:0] x_i,
    input  logic [DataWidth-1:0] y_i,
    output logic                 busy_o,
    output logic                 done_o,
    output logic [DataWidth-1:0] result_o        // held until the next start
);
  // Only the host reads the operands, and only the host drives the product.
  /* verilator lint_off UNUSEDSIGNAL */
  /* verilator lint_off UNDRIVEN */
  logic [DataWidth-1:0] host_x /* verilator public_flat_rd */;
  logic [DataWidth-1:0] host_y /* verilator public_flat_rd */;
  logic [DataWidth-1:0] host_product /* verilator public_flat_rw */;
  /* verilator lint_on UNDRIVEN */
  /* verilator lint_on UNUSEDSIGNAL */
  logic [31:0] count_q /* verilator public_flat_rd */;  // the products started since the reset
  logic [LatencyBits-1:0] remaining_q;
  logic [DataWidth-1:0] z_q;
  logic unused_inputs;

  assign host_x = x_i;
  assign host_y = y_i;
  assign unused_inputs = ^{n_i, p_i, precomputed_i};

  always_ff @(posedge clk_i) begin
    if (!rst_ni) begin
      count_q     <= '0;
      remaining_q <= '0;
    end else if (start_i) begin
      count_q     <= count_q + 1'b1;
      remaining_q <= precomputed_i[LatencyBits-1:0];
    end else if (remaining_q != '0) begin
      remaining_q <= remaining_q - 1'b1;
    end
  end

  always_ff @(posedge clk_i) if (start_i) z_q <= host_product;

  assign busy_o   = remaining_q > LatencyBits'(1);
  assign done_o   = remaining_q == LatencyBits'(1);
  assign result_o = z_q;
endmodule
