// A pipelined Montgomery multiplier: x * y / 2^n mod p in 21 cycles. It can start in every third, so seven are in flight.
//
// Three products of six cycles follow one another, each on a Karatsuba multiplier of its own:
//
//   t = x * y      m = t / p mod 2^n      u = m * p
//
// t and u end in the same n bits, so (t - u) / 2^n is the difference of their high halves. It lies between -p and p.
// Example, p = 13, n = 4: 7 * 9 = 63, m = 15 * 5 mod 16 = 11, u = 143, and 3 - 8 + 13 = 8.
module mul_karatsuba #(
    parameter  int Width     = 256,
    localparam int CountBits = field_pkg::count_bits(Width)
) (
    input  logic                 clk_i,
    input  logic                 rst_ni,
    input  logic                 start_i,        // at least three cycles after the last
    input  logic [CountBits-1:0] n_i,            // operand length, at most Width
    input  logic [    Width-1:0] p_i,            // odd; held while any product is in flight
    input  logic [    Width+1:0] precomputed_i,  // 1/p mod 2^n; held as p is
    input  logic [    Width-1:0] x_i,            // below p; read only at the start
    input  logic [    Width-1:0] y_i,            // below p; read only at the start
    output logic                 busy_o,         // some product is in flight
    output logic                 done_o,
    output logic [    Width-1:0] result_o        // held until the next result
);
  localparam int Latency = 21;
  localparam int Interval = 3;
  localparam int Waits = 5;  // the high half of t waits from cycle 6 to 19, in registers that each hold it for an interval

  logic [Latency:1] age_q;  // bit k: a product is in its cycle k
  logic [CountBits-1:0] half;
  logic [2*Width-1:0] t, scaled, u;
  logic [Width-1:0] x_q, y_q, t_low_q, m_q, u_high_q, z_q, t_high_q[Waits];
  logic [Width-1:0] low_bits, t_low, t_high, m, u_high, corrected;
  logic [Width:0] d_q, difference;
  logic unused_bits;

  always_ff @(posedge clk_i) age_q <= rst_ni ? {age_q[Latency-1:1], start_i} : '0;

  assign busy_o = age_q[Latency-1:1] != '0;
  assign done_o = age_q[Latency];

  assign half     = (n_i + 1'b1) >> 1;
  assign low_bits = ~({Width{1'b1}} << n_i);

  karatsuba_product #(.Width(Width)) u_t (.clk_i, .age_i(age_q[5:1]), .half_i(half), .a_i(x_q), .b_i(y_q), .product_o(t));
  karatsuba_product #(.Width(Width)) u_m (
      .clk_i, .age_i(age_q[11:7]), .half_i(half), .a_i(t_low_q), .b_i(precomputed_i[Width-1:0]), .product_o(scaled)
  );
  karatsuba_product #(.Width(Width)) u_u (.clk_i, .age_i(age_q[17:13]), .half_i(half), .a_i(m_q), .b_i(p_i), .product_o(u));

  assign t_low       = t[Width-1:0] & low_bits;
  assign t_high      = Width'(t >> n_i);
  assign m           = scaled[Width-1:0] & low_bits;
  assign u_high      = Width'(u >> n_i);
  assign difference  = {1'b0, t_high_q[Waits-1]} - {1'b0, u_high_q};
  assign corrected   = d_q[Width-1:0] + (d_q[Width] ? p_i : '0);
  assign unused_bits = ^{precomputed_i[Width+:2], scaled[Width+:Width]};

  always_ff @(posedge clk_i) begin
    if (start_i) {x_q, y_q} <= {x_i, y_i};
    if (age_q[6]) {t_high_q[0], t_low_q} <= {t_high, t_low};
    for (int k = 1; k < Waits; k++) if (age_q[6+k*Interval]) t_high_q[k] <= t_high_q[k-1];
    if (age_q[12]) m_q <= m;
    if (age_q[18]) u_high_q <= u_high;
    if (age_q[19]) d_q <= difference;
    if (age_q[20]) z_q <= corrected;
  end

  assign result_o = z_q;

`ifndef SYNTHESIS
  keeps_interval: assert property (@(posedge clk_i) disable iff (!rst_ni) !start_i || age_q[Interval-1:1] == '0);
`endif
endmodule
