// R2IM, the radix-2 interleaved multiplier (Javeed 2016, section 3.4): x * y mod p in n + 1 cycles.
//
// Horner's rule on the bits of y, top bit first: double z, then add x if the bit is set. Both steps
// reduce at once, so z never outgrows p, but they stand in one long path of three adders.
module mul_r2im #(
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
  logic [Width-1:0] x_q, y_q, y_d, z_q, z_d;
  logic [Width-1:0] doubled, addend, sum;
  logic [$clog2(Width)-1:0] top;
  logic digit;

  step_counter #(.Bits(CountBits)) u_counter (
      .clk_i, .rst_ni, .start_i, .latency_i(n_i + 1'b1), .step_o(unused_step), .busy_o, .done_o
  );

  assign top    = $clog2(Width)'(n_i - 1'b1);
  assign digit  = y_q[top];
  assign addend = digit ? x_q : '0;

  mod_double #(.Width(Width)) u_double (.p_i, .a_i(z_q), .result_o(doubled));
  mod_add #(.Width(Width)) u_add (.p_i, .a_i(doubled), .b_i(addend), .result_o(sum));

  assign y_d = y_q << 1;
  assign z_d = sum;

  always_ff @(posedge clk_i) begin
    if (start_i) begin
      x_q <= x_i;
      y_q <= y_i;
      z_q <= '0;
    end else if (busy_o) begin
      y_q <= y_d;
      z_q <= z_d;
    end
  end

  assign result_o = z_q;
endmodule
