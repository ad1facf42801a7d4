// 4a mod p, as two modular doublers in a row. The first one's output is free to use as well.
// Example, p = 13: 9 becomes 5, then 10.
module mod_times4 #(
    parameter int Width = 256
) (
    input  logic [Width-1:0] p_i,
    input  logic [Width-1:0] a_i,
    output logic [Width-1:0] times2_o,
    output logic [Width-1:0] result_o
);
  mod_double #(.Width(Width)) u_first (.p_i, .a_i, .result_o(times2_o));
  mod_double #(.Width(Width)) u_second (.p_i, .a_i(times2_o), .result_o);
endmodule
