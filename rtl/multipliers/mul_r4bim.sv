// R4BIM, the radix-4 Booth interleaved multiplier (Javeed 2016, section 3.5):
// x * y mod p in floor(n/2) + 3 cycles.
//
// Horner's rule on the digits of y, top digit first: quadruple z, then add a multiple of x. The
// digits are recoded to lie from -2 to 2, so x and 2x are enough. One path holds all four adders.
module mul_r4bim #(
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
  typedef enum logic [1:0] {Idle, MakeDouble, Loop} phase_e;

  phase_e phase;
  logic [CountBits-1:0] step;
  logic [Width-1:0] r1_q, r2_q, z_q;
  logic [Width-1:0] r1_d, r2_d, z_d;
  logic [Width+2:0] y_q, y_d;  // with a 0 below it, and zeros above so that the top digit is not negative
  logic [Width-1:0] z_times2, z_times4, v, sum;
  logic [$clog2(Width+3)-1:0] window_at;
  logic [2:0] window;
  logic [1:0] select;
  logic subtract;

  step_counter #(.Bits(CountBits)) u_counter (
      .clk_i, .rst_ni, .start_i, .latency_i((n_i >> 1) + CountBits'(3)), .step_o(step), .busy_o, .done_o
  );

  always_comb begin
    if (!busy_o) phase = Idle;
    else if (step == 1) phase = MakeDouble;
    else phase = Loop;
  end

  // y moves up past a window that stands on its top digit: at n, rounded down to even.
  assign window_at = $clog2(Width + 3)'(n_i >> 1 << 1);
  assign window    = y_q[window_at+:3];
  booth_encoder #(.Bits(2)) u_booth (.window_i(window), .magnitude_o(select), .negative_o(subtract));

  always_comb begin
    unique case (select)
      2'd1: v = r1_q;
      2'd2: v = r2_q;
      default: v = '0;
    endcase
  end

  mod_times4 #(.Width(Width)) u_scale (.p_i, .a_i(z_q), .times2_o(z_times2), .result_o(z_times4));
  mod_add_sub #(.Width(Width)) u_add (.p_i, .a_i(z_times4), .b_i(v), .subtract_i(subtract), .result_o(sum));

  always_comb begin
    r1_d = r1_q;
    r2_d = r2_q;
    y_d  = y_q;
    z_d  = z_q;
    unique case (phase)
      MakeDouble: begin
        r2_d = z_times2;
        z_d  = '0;
      end
      Loop: begin
        y_d = y_q << 2;
        z_d = sum;
      end
      default: ;
    endcase
  end

  always_ff @(posedge clk_i) begin
    if (start_i) begin
      r1_q <= x_i;
      y_q  <= {2'b0, y_i, 1'b0};
      z_q  <= x_i;  // so that z's first doubler can make 2x
    end else begin
      r1_q <= r1_d;
      r2_q <= r2_d;
      y_q  <= y_d;
      z_q  <= z_d;
    end
  end

  assign result_o = z_q;
endmodule
