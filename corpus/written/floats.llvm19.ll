; Each floating-point type, in each spelling.
source_filename = "floats"

@decimal    = constant [6 x double] [double 1., double +2.5, double -0.0, double 1.0E3,
                                     double 0.1, double 123456.0]
; Seven digits do not fit, and LLVM's six digits of 0.7 do not read back.
@become_hex = constant [3 x double] [double 1234567.0, double 0.7, double 1.0e-7]
@short_hex  = constant [3 x double] [double 0x1, double 0x3ff0000000000000, double 0x10000000000001]
@extremes   = constant [3 x double] [double 1.7976931348623157e308, double 1.0e999, double 1.0e-999]
@nans       = constant [2 x double] [double 0xFFF8000000000ABC, double 0x7FF0000000000001]

; A float is written with the bits of the equal double.
@singles = constant <5 x float> <float 0.375, float 0x3FC99999A0000000, float 0x36B0000000000000,
                                 float 16777216.0, float 0xFFF0000060000000>

@halves = constant [5 x half] [half 1.5, half 0xH3, half 0xHfc00, half 0xH7D00, half 0x4000000000000000]
@brains = constant [3 x bfloat] [bfloat -2.0, bfloat 0xR4049, bfloat 0xR7FC1]

@extended = constant [3 x x86_fp80] [x86_fp80 0xK4000C90FDAA22168C235,
                                     x86_fp80 0xK80000000000000000000,
                                     x86_fp80 0xK7FFFC000000000000007]
; The low word comes first in a quad, and the leading double in a pair.
@quads = constant [2 x fp128] [fp128 0xL8469898CC51701B84000921FB54442D1,
                               fp128 0xL00000000000000007FFF000000000000]
@pairs = constant [2 x ppc_fp128] [ppc_fp128 0xM400921FB54442D183CA1A62633145C06,
                                   ppc_fp128 0xM3FF00000000000008000000000000000]
