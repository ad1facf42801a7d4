// R8BIM, the radix-8 Booth interleaved multiplier (Javeed 2016, section 3.6):
// x * y mod p in floor(n/3) + 5 cycles.
//
// Horner's rule on the digits of y, top digit first: multiply z by 8, then add a multiple of x. The
// digits are recoded to lie from -4 to 4, so four multiples are enough. One path holds all five adders.
module mul_r8bim #(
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
  typedef enum logic [2:0] {Idle, MakeEven, MakeTriple, KeepTriple, Loop} phase_e;

  phase_e phase;
  logic [CountBits-1:0] step, lower_digits;
  logic [Width-1:0] r1_q, r2_q, r3_q, r4_q, z_q;
  logic [Width-1:0] r1_d, r2_d, r3_d, r4_d, z_d;
  logic [Width+3:0] y_q, y_d;  // with a 0 below it, and zeros above so that the top digit is not negative
  logic [Width-1:0] z_times2, z_times4, z_times8, augend, v, sum;
  logic [$clog2(Width+4)-1:0] window_at;
  logic [3:0] window;
  logic [2:0] magnitude, select;
  logic negative, subtract;

  assign lower_digits = n_i / CountBits'(3);

  step_counter #(.Bits(CountBits)) u_counter (
      .clk_i, .rst_ni, .start_i, .latency_i(lower_digits + CountBits'(5)), .step_o(step), .busy_o, .done_o
  );

  always_comb begin
    if (!busy_o) phase = Idle;
    else if (step == 1) phase = MakeEven;
    else if (step == 2) phase = MakeTriple;
    else if (step == 3) phase = KeepTriple;
    else phase = Loop;
  end

  // y moves up past a window that stands on its top digit.
  assign window_at = $clog2(Width + 4)'(lower_digits * CountBits'(3));
  assign window    = y_q[window_at+:4];
  booth_encoder #(.Bits(3)) u_booth (.window_i(window), .magnitude_o(magnitude), .negative_o(negative));

  // 3x = x + 2x borrows the accumulator's adder, with z = x.
  assign augend   = phase == MakeTriple ? z_q : z_times8;
  assign select   = phase == MakeTriple ? 3'd2 : magnitude;
  assign subtract = phase != MakeTriple && negative;

  always_comb begin
    unique case (select)
      3'd1: v = r1_q;
      3'd2: v = r2_q;
      3'd3: v = r3_q;
      3'd4: v = r4_q;
      default: v = '0;
    endcase
  end

  mod_times8 #(.Width(Width)) u_scale (
      .p_i, .a_i(z_q), .times2_o(z_times2), .times4_o(z_times4), .result_o(z_times8)
  );
  mod_add_sub #(.Width(Width)) u_add (.p_i, .a_i(augend), .b_i(v), .subtract_i(subtract), .result_o(sum));

  always_comb begin
    r1_d = r1_q;
    r2_d = r2_q;
    r3_d = r3_q;
    r4_d = r4_q;
    y_d  = y_q;
    z_d  = z_q;
    unique case (phase)
      MakeEven: begin
        r2_d = z_times2;
        r4_d = z_times4;
      end
      MakeTriple: z_d = sum;
      KeepTriple: begin
        r3_d = z_q;
        z_d  = '0;
      end
      Loop: begin
        y_d = y_q << 3;
        z_d = sum;
      end
      default: ;
    endcase
  end

  always_ff @(posedge clk_i) begin
    if (start_i) begin
      r1_q <= x_i;
      y_q  <= {3'b0, y_i, 1'b0};
      z_q  <= x_i;  // so that z's doublers can make 2x and 4x
    end else begin
      r1_q <= r1_d;
      r2_q <= r2_d;
      r3_q <= r3_d;
      r4_q <= r4_d;
      y_q  <= y_d;
      z_q  <= z_d;
    end
  end

  assign result_o = z_q;
endmodule
