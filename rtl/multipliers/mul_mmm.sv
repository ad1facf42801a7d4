// MMM, the Montgomery multiplier (Li 2023, section 3.2): x * y / 2^n mod p in n + 2 cycles.
//
// y is read low bit first. Each step adds x if the bit is set, adds the odd p if that makes the sum
// even, and halves it. z stays below 2p, so only the last step needs to take p away. That subtractor
// is the third adder in the path. The last cycle only hands the result over.
module mul_mmm #(
    parameter  int Width     = 256,
    localparam int CountBits = field_pkg::count_bits(Width)
) (
    input  logic                 clk_i,
    input  logic                 rst_ni,
    input  logic                 start_i,
    input  logic [CountBits-1:0] n_i,       // operand length, at most Width
    input  logic [    Width-1:0] p_i,       // odd; held until done_o
    input  logic [    Width-1:0] x_i,       // below p; read only at the start
    input  logic [    Width-1:0] y_i,       // below p; read only at the start
    output logic                 busy_o,
    output logic                 done_o,
    output logic [    Width-1:0] result_o   // held until the next start
);
  logic [CountBits-1:0] step;
  logic [Width-1:0] x_q, y_q;
  logic [Width:0] z_q, z_d, halved, trial;
  logic [Width+1:0] added, sum, padded, evened;
  logic looping, digit, odd, subtract;

  step_counter #(.Bits(CountBits)) u_counter (
      .clk_i, .rst_ni, .start_i, .latency_i(n_i + CountBits'(2)), .step_o(step), .busy_o, .done_o
  );

  assign looping  = busy_o && step <= n_i;
  assign digit    = y_q[0];

  assign added    = {1'b0, z_q} + {2'b0, x_q};
  assign sum      = digit ? added : {1'b0, z_q};

  assign odd      = sum[0];
  assign padded   = sum + {2'b0, p_i};
  assign evened   = odd ? padded : sum;
  assign halved   = (Width + 1)'(evened >> 1);

  // The difference lies between -p and p, so its top bit is its sign.
  assign trial    = halved - {1'b0, p_i};
  assign subtract = step == n_i && !trial[Width];
  assign z_d      = subtract ? trial : halved;

  always_ff @(posedge clk_i) begin
    if (start_i) begin
      x_q <= x_i;
      y_q <= y_i;
      z_q <= '0;
    end else if (looping) begin
      y_q <= y_q >> 1;
      z_q <= z_d;
    end
  end

  assign result_o = z_q[Width-1:0];
endmodule
