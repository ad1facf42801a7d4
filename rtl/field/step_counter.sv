// The handshake that every multi-cycle unit shares.
//
// The edge that samples start_i is edge 1. step_o counts the edges so far, busy_o holds until edge
// latency_i has passed, and done_o marks the one cycle after it. A new start may come in that cycle.
//
//   latency_i = 3    start_i  1 0 0 0 0
//                    step_o   . 1 2 3 3
//                    busy_o   0 1 1 0 0
//                    done_o   0 0 0 1 0
module step_counter #(
    parameter int Bits = 10
) (
    input  logic            clk_i,
    input  logic            rst_ni,
    input  logic            start_i,
    input  logic [Bits-1:0] latency_i,  // at least 2
    output logic [Bits-1:0] step_o,
    output logic            busy_o,
    output logic            done_o
);
  logic last;
  assign last = step_o == latency_i - 1'b1;

  always_ff @(posedge clk_i) begin
    if (!rst_ni) begin
      step_o <= '0;
      busy_o <= 1'b0;
      done_o <= 1'b0;
    end else if (start_i) begin
      step_o <= Bits'(1);
      busy_o <= 1'b1;
      done_o <= 1'b0;
    end else begin
      if (busy_o) step_o <= step_o + 1'b1;
      busy_o <= busy_o && !last;
      done_o <= busy_o && last;
    end
  end
endmodule
