source_filename = "floats"

@decimal = constant [6 x double] [double 1.000000e+00, double 2.500000e+00, double -0.000000e+00, double 1.000000e+03, double 1.000000e-01, double 1.234560e+05]
@become_hex = constant [3 x double] [double 0x4132D68700000000, double 0x3FE6666666666666, double 0x3E7AD7F29ABCAF48]
@short_hex = constant [3 x double] [double 4.940660e-324, double 1.000000e+00, double 0x10000000000001]
@extremes = constant [3 x double] [double 0x7FEFFFFFFFFFFFFF, double 0x7FF0000000000000, double 0.000000e+00]
@nans = constant [2 x double] [double 0xFFF8000000000ABC, double 0x7FF0000000000001]
@singles = constant <5 x float> <float 3.750000e-01, float 0x3FC99999A0000000, float 0x36B0000000000000, float 0x4170000000000000, float 0xFFF0000060000000>
@halves = constant [5 x half] [half 0xH3E00, half 0xH0003, half 0xHFC00, half 0xH7D00, half 0xH4000]
@brains = constant [3 x bfloat] [bfloat 0xRC000, bfloat 0xR4049, bfloat 0xR7FC1]
@extended = constant [3 x x86_fp80] [x86_fp80 0xK4000C90FDAA22168C235, x86_fp80 0xK80000000000000000000, x86_fp80 0xK7FFFC000000000000007]
@quads = constant [2 x fp128] [fp128 0xL8469898CC51701B84000921FB54442D1, fp128 0xL00000000000000007FFF000000000000]
@pairs = constant [2 x ppc_fp128] [ppc_fp128 0xM400921FB54442D183CA1A62633145C06, ppc_fp128 0xM3FF00000000000008000000000000000]
