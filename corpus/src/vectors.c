/* Vector types, loop pragmas, and floating point of several widths. */
typedef float float4 __attribute__((ext_vector_type(4)));
typedef int int4 __attribute__((ext_vector_type(4)));

const long double tau = 6.283185307179586476925L;
const double limits[] = {0.1, 0.7, -0.0, 1e-310, __builtin_inf(), __builtin_nan("0x2a")};

float4 cross(float4 a, float4 b) { return a.yzxw * b.zxyw - a.zxyw * b.yzxw; }

int4 quantize(float4 value, float step) {
  int4 level = __builtin_convertvector(value / step + 0.5f, int4);
  return level & (level > 0) & 255;
}

void scale(float *restrict out, const float *restrict in, int count) {
#pragma clang loop vectorize_width(4) interleave_count(1) unroll(disable)
  for (int i = 0; i < count; i++)
    out[i] = in[i] * 0.3f;
}

double energy(const short *samples, int count) {
#pragma clang fp reassociate(on) contract(fast)
  double sum = 0;
#pragma clang loop unroll_count(2) vectorize(disable)
  for (int i = 0; i < count; i++)
    sum += samples[i] * (double)samples[i];
  return sum;
}

long double turns(long double angle) { return -angle / tau; }

_Complex double rotate(_Complex double point, _Complex double by) { return point * by; }
