/* A place in a program, which an operand may name before it is bound. */
struct $_asm_label {
   uint32_t number;
};

/* An operand with its modifiers. Its members are private. One that is all zeros is left out. */
struct $_asm_operand {
   char text[161];
   bool is_cut;
};

/* A program in the making. */
struct $_asm {
   /* Once it is finished: its code, which lies in the buffer. */
   const uint8_t *code;
   size_t size;

   /* After an error: how many words and bundles come before the one that is refused. */
   size_t error_index;
   /* After an error: whether a larger buffer would have done. */
   bool is_buffer_full;

   /* The rest is private. */
   bool has_mistake, is_laid_out;
   uint8_t stage, fault;
   uint8_t *buffer;
   uint32_t capacity, end, open_end, count, label_count, pool_size, code_size;
   uint64_t origin, changes;
   char message[1024];
};

/* Stands for the last two arguments of a call: an array of these operands, and their count. */
#ifdef __cplusplus
extern "C++" {
template <size_t N>
static inline const struct $_asm_operand *
$_impl_operands(const struct $_asm_operand (&operands)[N])
{
   return operands;
}

template <size_t N> char (&$_impl_operand_count(const struct $_asm_operand (&)[N]))[N];
}
#define $$_ASM_OPERANDS(...) \
   $_impl_operands({__VA_ARGS__}), sizeof($_impl_operand_count({__VA_ARGS__}))
#else
#define $$_ASM_OPERANDS(...) \
   (const struct $_asm_operand[]){__VA_ARGS__}, \
      sizeof((const struct $_asm_operand[]){__VA_ARGS__}) / sizeof(struct $_asm_operand)
#endif

