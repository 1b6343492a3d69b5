/* Characters without a terminator. */
struct $_impl_span {
   const char *text;
   size_t length;
};

static inline struct $_impl_span
$_impl_span_of(const char *text, size_t length)
{
   const struct $_impl_span span = {text, length};
   return span;
}

/* The string of the program that has `length` bytes from `at` on. */
static inline struct $_impl_span
$_impl_letters_at(uint32_t at, uint32_t length)
{
   return $_impl_span_of((const char *)$_impl_letters + at, length);
}

/* The string whose first byte and length stand at `record`. */
static inline struct $_impl_span
$_impl_string_at(uint32_t record)
{
   return $_impl_letters_at($_impl_program[record], $_impl_program[record + 1]);
}

/* A list is its length in words, and then those words. */
static inline uint32_t
$_impl_length(uint32_t list)
{
   return $_impl_program[list];
}

static inline uint32_t
$_impl_nth(uint32_t list, uint32_t index)
{
   return $_impl_program[list + 1 + index];
}

/* Where `key` stands in a list of records of `words` words, whose first are rising; or 0. */
static inline uint32_t
$_impl_look_up(uint32_t list, uint32_t words, uint32_t key)
{
   for (uint32_t low = 0, high = $_impl_length(list) / words; low < high;) {
      const uint32_t middle = (low + high) / 2, found = $_impl_nth(list, middle * words);

      if (found == key)
         return list + 1 + middle * words;
      if (found < key)
         low = middle + 1;
      else
         high = middle;
   }
   return 0;
}

static inline uint64_t
$_impl_pair_at(uint32_t at)
{
   return $_impl_program[at] | (uint64_t)$_impl_program[at + 1] << 32;
}

static inline struct $_u128
$_impl_number_at(uint32_t at)
{
   return $_u128_of($_impl_pair_at(at), $_impl_pair_at(at + 2));
}

static inline struct $_impl_bits
$_impl_bits_at(uint32_t at)
{
   return $_impl_some($_impl_number_at(at), $_impl_number_at(at + 4));
}

static inline struct $_impl_root
$_impl_catalog(void)
{
   return $_impl_root_at($$_IMPL_ROOT);
}

static inline struct $_impl_unit
$_impl_nth_unit(uint32_t number)
{
   return $_impl_unit_at($_impl_nth($_impl_catalog().units, number));
}

static inline struct $_impl_line
$_impl_nth_line(uint32_t unit, uint32_t line)
{
   return $_impl_line_at($_impl_nth($_impl_nth_unit(unit).lines, line));
}

static inline struct $_impl_store
$_impl_nth_store(uint32_t store)
{
   return $_impl_store_at($$_IMPL_STORES + 1 + store * $$_IMPL_STORE_WORDS);
}

/* Whether `store` is a pool of the whole program. */
static inline bool
$_impl_is_global(uint32_t store)
{
   return $_impl_nth_store(store).kind == $$_IMPL_STORE_GLOBAL;
}

/* A cell is an entry of a store. No node has the same number, and none is 0. */
static inline uint32_t
$_impl_cell(uint32_t store, uint32_t index)
{
   return $$_IMPL_CELL + store * $$_IMPL_CELL_STORE + index;
}

static inline uint32_t
$_impl_store_of(uint32_t cell)
{
   return (cell - $$_IMPL_CELL) / $$_IMPL_CELL_STORE;
}

static inline uint32_t
$_impl_index_of(uint32_t cell)
{
   return cell % $$_IMPL_CELL_STORE;
}

/* A run is adjacent bits. */
static inline uint32_t
$_impl_run_low(uint32_t run)
{
   return run % $$_IMPL_RUN_WIDTH;
}

static inline uint32_t
$_impl_run_width(uint32_t run)
{
   return run / $$_IMPL_RUN_WIDTH;
}

static inline struct $_u128
$_impl_extract(struct $_u128 word, uint32_t run)
{
   word = $_impl_shift_down(word, $_impl_run_low(run));
   return $_impl_and(word, $_impl_ones($_impl_run_width(run)));
}

/* `value`, spread over a list of runs. */
static inline struct $_u128
$_impl_scatter(uint32_t runs, struct $_u128 value)
{
   struct $_u128 word = $_impl_zero;

   for (uint32_t i = 0; i < $_impl_length(runs); i++) {
      const uint32_t run = $_impl_nth(runs, i), width = $_impl_run_width(run);
      const struct $_u128 part = $_impl_and(value, $_impl_ones(width));

      word = $_impl_or(word, $_impl_shift_left(part, $_impl_run_low(run)));
      value = $_impl_shift_down(value, width);
   }
   return word;
}

static inline struct $_impl_bits
$_impl_scatter_bits(uint32_t runs, struct $_impl_bits bits)
{
   bits.mask = $_impl_scatter(runs, bits.mask);
   bits.value = $_impl_scatter(runs, bits.value);
   return bits;
}

static inline struct $_u128
$_impl_gather(uint32_t runs, struct $_u128 word)
{
   struct $_u128 value = $_impl_zero;

   for (uint32_t i = 0, shift = 0; i < $_impl_length(runs); i++) {
      value = $_impl_or(value, $_impl_shift_left($_impl_extract(word, $_impl_nth(runs, i)), shift));
      shift += $_impl_run_width($_impl_nth(runs, i));
   }
   return value;
}

/* A term computes an integer or none from the bits. It is named by where its node stands. */
#define $$_IMPL_OF_NODE(term, member) \
   $_impl_program[(term) + offsetof(struct $_impl_node, member) / sizeof(uint32_t)]

/*
 * What the two arguments of a term are depends on its operation:
 *
 *   CONST     the number at a            FIELD   the run b of the cell a
 *   PICK      from the list b, by row a  ROW     the row of the table b for the key a
 *   ENTRY     entry b of the store a     GATHER  the list of runs b of a
 *   SIGNED    b bits of a, with a sign   JOIN    the list b of terms and their widths
 *   MAYBE     a 1 and b bits of a, or 0  FIT     a, if it lies in the term's range
 *   BINARY    a and b under an operator  OR      a, or else b
 *   LEN       the length of the store a  CODE    the code at the address a
 */
static inline uint32_t
$_impl_a(uint32_t term)
{
   return $$_IMPL_OF_NODE(term, a);
}

static inline uint32_t
$_impl_b(uint32_t term)
{
   return $$_IMPL_OF_NODE(term, b);
}

static inline uint32_t
$_impl_operation(uint32_t term)
{
   return $$_IMPL_OF_NODE(term, head) & 0xff;
}

static inline uint32_t
$_impl_depth(uint32_t term)
{
   return $$_IMPL_OF_NODE(term, head) >> 16;
}

static inline bool
$_impl_has_flag(uint32_t term, uint32_t flag)
{
   return $$_IMPL_OF_NODE(term, head) & flag;
}

/* The bits that tell the values of a term apart. */
static inline struct $_u128
$_impl_range(uint32_t term)
{
   return $_impl_number_at($$_IMPL_OF_NODE(term, range));
}

static inline struct $_u128
$_impl_lowest(uint32_t term)
{
   return $_impl_number_at($$_IMPL_OF_NODE(term, range) + 4);
}

static inline struct $_u128
$_impl_highest(uint32_t term)
{
   return $_impl_number_at($$_IMPL_OF_NODE(term, range) + 8);
}

static inline bool
$_impl_can_be(uint32_t term, struct $_u128 value)
{
   return !$_impl_less(value, $_impl_lowest(term)) && !$_impl_less($_impl_highest(term), value);
}

static inline struct $_impl_binary
$_impl_binary_of(uint32_t term)
{
   return $_impl_binary_at(term + $$_IMPL_NODE_WORDS);
}

/* In these, `row` is the term that gives the row of a table, and `index` is one such row. */
static inline struct $_impl_table
$_impl_table_of(uint32_t row)
{
   return $_impl_table_at($_impl_b(row));
}

static inline struct $_impl_pattern
$_impl_pattern_of(uint32_t row, uint32_t index)
{
   const uint32_t first = $_impl_b(row) + $$_IMPL_TABLE_WORDS;

   return $_impl_pattern_at(first + index * $$_IMPL_PATTERN_WORDS);
}

/* Where the guard of a row stands; 0 if it has none. */
static inline uint32_t
$_impl_guard_of(uint32_t row, uint32_t index)
{
   return $_impl_look_up(row + $$_IMPL_NODE_WORDS, $$_IMPL_GUARD_WORDS, index);
}

/* Stands for no row, option or offset, where 0 is one. */
#define $$_IMPL_NOTHING UINT32_MAX

/* The first of a list of sets of keys, from `from` on, that a key with the `known` bits can match. */
static inline uint32_t
$_impl_next_key(uint32_t keys, uint32_t from, struct $_impl_bits known)
{
   for (; from < $_impl_length(keys); from++) {
      if (!$_impl_differ($_impl_bits_at($_impl_nth(keys, from)), known))
         return from;
   }
   return $$_IMPL_NOTHING;
}

