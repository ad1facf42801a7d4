// A state machine of two cycles a bit, whose only status is a busy flag.
module fieldMul #(parameter WIDTH = 12) (
    input logic clock, nReset, go,
    input logic [WIDTH-1:0] prime, opA, opB,
    output logic [WIDTH-1:0] answer,
    output logic busy
);
  typedef enum logic [1:0] {Wait, Double, Add} state_t;
  state_t state;
  int index;
  logic [WIDTH:0] sum;

  assign sum = answer + (state == Double ? answer : opB[index] ? opA : '0);
  assign busy = state != Wait;

  always_ff @(posedge clock, negedge nReset)
    if (!nReset) state <= Wait;
    else
      unique case (state)
        Wait: if (go) state <= Double;
        Double: state <= Add;
        default: state <= index == 0 ? Wait : Double;
      endcase

  always_ff @(posedge clock)
    if (busy) begin
      answer <= WIDTH'(sum < prime ? sum : sum - prime);
      if (state == Add) index <= index - 1;
    end else if (go) begin
      answer <= '0;
      index <= WIDTH - 1;
    end
endmodule
