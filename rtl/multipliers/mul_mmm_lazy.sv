// The Montgomery multiplier with no final subtraction (Baldwin 2013, section 3.3.3):
// x * y / 2^(n+2) mod p in n + 3 cycles, with operands and result below 2p.
//
// The result is (x*y + Q*p) / R for some Q below R. Two more halvings than usual make R > 4p, and so
// x*y / R < p: the result is below 2p, and can be the next product's operand as it is.
module mul_mmm_lazy #(
    parameter  int Width     = 256,
    localparam int CountBits = field_pkg::count_bits(Width)
) (
    input  logic                 clk_i,
    input  logic                 rst_ni,
    input  logic                 start_i,
    input  logic [CountBits-1:0] n_i,       // operand length, at most Width
    input  logic [    Width-1:0] p_i,       // odd; held until done_o
    input  logic [      Width:0] x_i,       // below 2p; read only at the start
    input  logic [      Width:0] y_i,       // below 2p; read only at the start
    output logic                 busy_o,
    output logic                 done_o,
    output logic [      Width:0] result_o   // held until the next start
);
  logic [CountBits-1:0] unused_step;
  logic [Width:0] x_q, y_q, y_d, addend;
  logic [Width-1:0] padding;
  logic [Width+1:0] z_q, z_d, halved;  // below 3p on the way
  logic [Width+2:0] sum, evened;
  logic digit, odd;

  step_counter #(.Bits(CountBits)) u_counter (
      .clk_i, .rst_ni, .start_i, .latency_i(n_i + CountBits'(3)), .step_o(unused_step), .busy_o, .done_o
  );

  assign digit   = y_q[0];
  assign addend  = digit ? x_q : '0;
  assign sum     = {1'b0, z_q} + {2'b0, addend};

  // Adding the odd p makes an odd sum even, and changes nothing mod p.
  assign odd     = sum[0];
  assign padding = odd ? p_i : '0;
  assign evened  = sum + {3'b0, padding};
  assign halved  = (Width + 2)'(evened >> 1);

  assign y_d     = y_q >> 1;
  assign z_d     = halved;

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

  assign result_o = z_q[Width:0];
endmodule
