/* An OpenCL kernel: address spaces, half precision and kernel metadata. */
#pragma OPENCL EXTENSION cl_khr_fp16 : enable

unsigned lane(void);
void wait_for_group(void);

constant half weights[3] = {0.25h, 0.5h, 0.1h};

__attribute__((reqd_work_group_size(64, 1, 1)))
kernel void blur(global const half *restrict in, global half *out, volatile global int *done) {
  local half tile[66];
  unsigned i = lane();
  tile[i + 1] = in[i];
  wait_for_group();
  half sum = 0;
  for (int tap = 0; tap < 3; tap++)
    sum += tile[i + tap] * weights[tap];
  out[i] = sum;
  __sync_fetch_and_add(done, 1);
}
