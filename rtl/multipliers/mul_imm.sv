// IMM, the interleaved multiplier (Li 2023, section 3.1): x * y mod p in n + 2 cycles.
//
// Horner's rule on the bits of y, top bit first. 2z + x is below 3p, so taking p away twice, each
// time only if that leaves no borrow, brings it back below p. The path has three adders and three
// multiplexers. The last cycle only hands the result over, as in all of Li's designs.
module mul_imm #(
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
  logic [Width-1:0] x_q, y_q, y_d, z_q, z_d, twice;
  logic [Width:0] shifted, once, second_trial;
  logic [Width+1:0] added, sum, first_trial;
  logic [$clog2(Width)-1:0] top;
  logic looping, digit, first_fits, second_fits;

  step_counter #(.Bits(CountBits)) u_counter (
      .clk_i, .rst_ni, .start_i, .latency_i(n_i + CountBits'(2)), .step_o(step), .busy_o, .done_o
  );

  assign looping      = busy_o && step <= n_i;
  assign top          = $clog2(Width)'(n_i - 1'b1);
  assign digit        = y_q[top];

  assign shifted      = {z_q, 1'b0};
  assign added        = {1'b0, shifted} + {2'b0, x_q};
  assign sum          = digit ? added : {1'b0, shifted};

  // The top bit of each difference is its sign.
  assign first_trial  = sum - {2'b0, p_i};
  assign first_fits   = !first_trial[Width+1];
  assign once         = first_fits ? first_trial[Width:0] : sum[Width:0];

  assign second_trial = once - {1'b0, p_i};
  assign second_fits  = !second_trial[Width];
  assign twice        = second_fits ? second_trial[Width-1:0] : once[Width-1:0];

  assign y_d          = y_q << 1;
  assign z_d          = twice;

  always_ff @(posedge clk_i) begin
    if (start_i) begin
      x_q <= x_i;
      y_q <= y_i;
      z_q <= '0;
    end else if (looping) begin
      y_q <= y_d;
      z_q <= z_d;
    end
  end

  assign result_o = z_q;
endmodule
