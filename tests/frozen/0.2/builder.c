/* Builds the first words of gpu.s with the header of gpu.isa, and prints them as gpu.hex has them. */
#define GPU_BUILDER_IMPLEMENTATION
#include "gpu.h"

#include <assert.h>
#include <stdio.h>

static struct gpu_asm_operand
r(unsigned number)
{
   return gpu_asm_register(GPU_REGISTERS_GENERAL_FIRST + number);
}

int
main(void)
{
   uint8_t buffer[4096];
   struct gpu_asm code;
   uint32_t literals[4];
   uint64_t address;

   gpu_asm_init(&code, buffer, sizeof(buffer), 0);
   const struct gpu_asm_label top = gpu_asm_new_label(&code), ahead = gpu_asm_new_label(&code);
   const struct gpu_asm_operand operands[] = {r(1), gpu_asm_with(gpu_asm_with(r(2), "abs"), ".neg"), r(3)};

   gpu_asm_bind(&code, top);
   assert(!gpu_asm_push(&code, "fadd.rtz", operands, 3));
   assert(!gpu_asm_push(&code, "fadd", GPU_ASM_OPERANDS(r(1), r(2), gpu_asm_with(r(3), "neg"))));
   assert(!gpu_asm_push(&code, "mov", GPU_ASM_OPERANDS(gpu_asm_numbered("r", 2), gpu_asm_uint(0x3f << 12))));
   assert(!gpu_asm_push(&code, "mov", GPU_ASM_OPERANDS(r(5), gpu_asm_int(0))));
   assert(!gpu_asm_push(&code, "ldf", GPU_ASM_OPERANDS(r(4), gpu_asm_float(0.5f))));
   assert(!gpu_asm_push(&code, "ldm", GPU_ASM_OPERANDS(gpu_asm_text("r4:r5:r6"))));
   assert(!gpu_asm_push(&code, "push", GPU_ASM_OPERANDS(gpu_asm_text("{r0, r2}"))));
   assert(!gpu_asm_push(&code, "bc", GPU_ASM_OPERANDS(gpu_asm_target(top))));

   /* In the place of the listing's padding, so that the branch has as far to go. */
   assert(!gpu_asm_push(&code, "bc", GPU_ASM_OPERANDS(gpu_asm_target(ahead))));
   assert(!gpu_asm_push(&code, "ldf", GPU_ASM_OPERANDS(r(0), gpu_asm_negated(gpu_asm_double(2.0)))));
   assert(!gpu_asm_push(&code, "stop", NULL, 0) && !gpu_asm_push(&code, "stop", NULL, 0));
   gpu_asm_bind(&code, ahead);

   assert(gpu_asm_push(&code, "ldf", GPU_ASM_OPERANDS(r(0), gpu_asm_double(1e99))));
   assert(code.error_index == 12 && !code.is_buffer_full);

   assert(!gpu_asm_finish(&code) && code.size == 48);
   assert(gpu_asm_address(&code, ahead, &address) && address == 48);
   assert(gpu_asm_pool_literals(&code, literals, 4) == 2 && literals[0] == 0x3f000000 && literals[1] == 0xc0000000);
   for (size_t i = 0; i < 36; i++)
      printf("%02x%c", code.code[i], i % 4 == 3 ? '\n' : ' ');
   return 0;
}
