// SSMM, the shift-sub multiplier (Li 2023, section 3.3): x * y mod p in n + 2 cycles.
//
// y is read low bit first, and u holds x at that bit's weight. u is doubled beside the accumulation,
// not before it, so the path has two adders. The last cycle only hands the result over.
//
// Adding says how a bit of y decides whether u is added (section 4.2): 1, a multiplexer keeps the sum or z;
// 2, SSMM-WE, the bit is z's write enable; 3, SSMM-AND, gates in front of the adder pass u or 0.
module mul_ssmm #(
    parameter  int Width     = 256,
    parameter  int Adding    = 1,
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
  localparam int ByMultiplexer = 1, ByEnable = 2, ByGates = 3;

  logic [CountBits-1:0] step;
  logic [Width-1:0] u_q, y_q, z_q;
  logic [Width-1:0] doubled, addend, sum, z_d;
  logic looping, digit, writes_z;

  step_counter #(.Bits(CountBits)) u_counter (
      .clk_i, .rst_ni, .start_i, .latency_i(n_i + CountBits'(2)), .step_o(step), .busy_o, .done_o
  );

  assign looping = busy_o && step <= n_i;
  assign digit   = y_q[0];

  mod_double #(.Width(Width)) u_double (.p_i, .a_i(u_q), .result_o(doubled));
  mod_add #(.Width(Width)) u_add (.p_i, .a_i(z_q), .b_i(addend), .result_o(sum));

  // Only the gates put the bit in front of the adders. Otherwise the sum is made whatever the bit.
  assign addend   = Adding == ByGates ? u_q & {Width{digit}} : u_q;
  assign z_d      = Adding == ByMultiplexer && !digit ? z_q : sum;
  assign writes_z = Adding != ByEnable || digit;

  always_ff @(posedge clk_i) begin
    if (start_i) begin
      u_q <= x_i;
      y_q <= y_i;
      z_q <= '0;
    end else if (looping) begin
      u_q <= doubled;
      y_q <= y_q >> 1;
      if (writes_z) z_q <= z_d;
    end
  end

  assign result_o = z_q;
endmodule
