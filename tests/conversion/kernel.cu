// Shared memory, barriers, atomics and launch bounds, with no need for CUDA's headers.
#define __global__ __attribute__((global))
#define __device__ __attribute__((device))
#define __shared__ __attribute__((shared))

struct Window {
  int low, high;
  float scale;
};

__device__ int clamped(int value, Window window) {
  return value < window.low ? window.low : value > window.high ? window.high : value;
}

extern "C" __global__ __attribute__((launch_bounds(128, 2))) void tally(
    const float *__restrict__ input, unsigned count, Window window, unsigned *bins, float *total) {
  __shared__ float partial[128];
  unsigned thread = __nvvm_read_ptx_sreg_tid_x(), block = __nvvm_read_ptx_sreg_ctaid_x();
  float sum = 0;
  for (unsigned at = block * 128 + thread; at < count; at += 128 * __nvvm_read_ptx_sreg_nctaid_x()) {
    int bin = clamped(__builtin_abs(int(input[at] * window.scale)), window);
    __nvvm_atom_add_gen_i((int *)bins + bin % count, bin / count);
    sum += -__nvvm_fabs_f(input[at]);
  }
  partial[thread] = -sum;
  for (unsigned step = 64; step; step /= 2) {
    __syncthreads();
    if (thread < step) partial[thread] += partial[thread + step];
  }
  if (__nvvm_bar0_or(sum < 0) && thread == 0) {
    __nvvm_atom_add_gen_f(total, __nvvm_shfl_sync_down_f32(1, partial[0], 0, 31));
    __nvvm_atom_inc_gen_ui(bins, __builtin_rotateleft32(count > 3 ? count - 3 : 0, block));
    __nvvm_atom_cas_gen_i((int *)bins + 1, 0, 1);
  }
}
