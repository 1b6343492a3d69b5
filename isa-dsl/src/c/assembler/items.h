/*
 * The caller's buffer. Items, which are words and bundles, grow from its front. Each keeps its
 * lines, since it is encoded again when a label or its neighbour changes. Labels grow from the back.
 * At the end the code is laid out behind the items, and the pools grow below the labels.
 *
 * The buffer may have any alignment and type, so all is copied in and out.
 */

/* What an item can look at: its address, a label's, code, or how often any of those has changed. */
enum {
   $$_IMPL_SEES_HERE,
   $$_IMPL_SEES_LABEL,
   $$_IMPL_SEES_CODE,
   $$_IMPL_SEES_ALL
};

/* Something that an item has looked at, and what it saw. `key` is the label, or the code's offset. */
struct $_impl_sight {
   uint16_t kind, exists;
   uint32_t key;
   uint64_t value;
};

/* `room` bytes for its encoding follow an item, and then its lines, with the opening one first. */
struct $_impl_item {
   /* Its bytes in the buffer, with all that follows. */
   uint32_t length, room;
   /* How many items come before it. */
   uint32_t index;
   /* The unit of a bundle; nothing for a word, which may be of any unit that is one. */
   uint32_t unit;
   /* For a word, the fewest bytes that go with its mnemonic. */
   uint32_t least;
   /* Where it was last laid out, the bytes that it had there, and those that it has. */
   uint32_t offset, laid_out, size;
   /* The fewest entries that one of its indices can reach in a pool. */
   uint32_t reach;
   /* How often it has become smaller. */
   uint32_t shrinks;
   bool has_failed;
   /* Nothing, if it is yet to be encoded where it stands. */
   uint32_t sight_count;
   struct $_impl_sight sights[$$_IMPL_SIGHTS];
};

/* Its rules follow a line, and then its text with a terminator. */
struct $_impl_stored {
   /* Which of the unit's lines it is; their count for the opening one. */
   uint32_t line;
   uint16_t rule_count, length;
};

/* A list of the `numbers` lines that apply to a stretch of a line. */
struct $_impl_rules {
   uint16_t start, end;
   uint32_t list;
};

static inline uint32_t
$_impl_get(const struct $_asm *code, uint32_t at)
{
   uint32_t word;

   memcpy(&word, code->buffer + at, sizeof(word));
   return word;
}

static inline void
$_impl_set(struct $_asm *code, uint32_t at, uint32_t word)
{
   memcpy(code->buffer + at, &word, sizeof(word));
}

static inline struct $_impl_item
$_impl_get_item(const struct $_asm *code, uint32_t at)
{
   struct $_impl_item item;

   memcpy(&item, code->buffer + at, sizeof(item));
   return item;
}

static inline void
$_impl_set_item(struct $_asm *code, uint32_t at, const struct $_impl_item *item)
{
   memcpy(code->buffer + at, item, sizeof(*item));
}

static inline uint32_t
$_impl_next_item(const struct $_asm *code, uint32_t at)
{
   return at + $_impl_get_item(code, at).length;
}

/* Labels count from 1. Each has the place of the item that it is bound to, or nothing. */
static inline uint32_t
$_impl_label_place(const struct $_asm *code, uint32_t label)
{
   return code->capacity - 4 * label;
}

static inline bool
$_impl_is_label(const struct $_asm *code, uint32_t label)
{
   return label >= 1 && label <= code->label_count;
}

/* The offset of a label in the code; nothing if it is not bound. */
static inline uint32_t
$_impl_label_offset(const struct $_asm *code, uint32_t label)
{
   const uint32_t at = $_impl_get(code, $_impl_label_place(code, label));

   if (at == $$_IMPL_NOTHING)
      return at;
   return at < code->end ? $_impl_get_item(code, at).offset : code->code_size;
}

static inline uint32_t
$_impl_free_bytes(const struct $_asm *code)
{
   const uint32_t front = code->open_end + (code->is_laid_out ? code->code_size : 0);

   return $_impl_label_place(code, code->label_count) - code->pool_size - front;
}

/* Adds to the item that is being written, and says whether there is room. */
static inline bool
$_impl_keep(struct $_asm *code, const void *bytes, size_t size)
{
   if (size > $_impl_free_bytes(code))
      return false;
   memcpy(code->buffer + code->open_end, bytes, size);
   code->open_end += (uint32_t)size;
   return true;
}

/* The value of `code[address]` at an offset into the code as it was last laid out. */
static inline bool
$_impl_code_from(const struct $_asm *code, uint32_t offset, uint64_t *value)
{
   struct $_context context;

   if (!code->is_laid_out)
      return false;
   context = $_context_of(code->buffer + code->end, code->code_size, 0);
   return $_impl_code_at(&context, $_u128_of(offset, 0), $_impl_catalog().big_endian, value);
}

/* What an item at `offset` now sees of a thing. */
static struct $_impl_sight
$_impl_look(const struct $_asm *code, uint16_t kind, uint32_t key, uint32_t offset)
{
   struct $_impl_sight sight = {kind, true, key, 0};

   switch (kind) {
   case $$_IMPL_SEES_HERE:
      sight.value = offset;
      break;
   case $$_IMPL_SEES_LABEL:
      sight.value = $_impl_label_offset(code, key);
      break;
   case $$_IMPL_SEES_CODE:
      sight.exists = $_impl_code_from(code, key, &sight.value);
      sight.value &= $_impl_pair_at($_impl_catalog().code_mask);
      break;
   default:
      sight.value = code->changes;
   }
   return sight;
}

/* Whether the item at `at` would come out as it did. */
static bool
$_impl_is_current(const struct $_asm *code, uint32_t at)
{
   const struct $_impl_item item = $_impl_get_item(code, at);

   if (item.sight_count == $$_IMPL_NOTHING)
      return false;
   for (uint32_t i = 0; i < item.sight_count; i++) {
      const struct $_impl_sight then = item.sights[i];
      const struct $_impl_sight now = $_impl_look(code, then.kind, then.key, item.offset);

      if (now.exists != then.exists || now.value != then.value)
         return false;
   }
   return true;
}

/* Gives an item its bytes. They reach the code at once if they have the size that they had there. */
static void
$_impl_set_bytes(struct $_asm *code, uint32_t at, const uint8_t *bytes, uint32_t size)
{
   struct $_impl_item item = $_impl_get_item(code, at);

   item.size = size;
   $_impl_set_item(code, at, &item);
   memcpy(code->buffer + at + sizeof(item), bytes, size);
   if (code->is_laid_out && size == item.laid_out) {
      code->changes += memcmp(code->buffer + code->end + item.offset, bytes, size) != 0;
      memcpy(code->buffer + code->end + item.offset, bytes, size);
   }
}

/* Gives each item its offset and puts the code together, if there is room. */
static bool
$_impl_lay_out(struct $_asm *code)
{
   code->is_laid_out = true;
   code->code_size = 0;
   code->changes++;
   for (uint32_t at = 0; at < code->end; at = $_impl_next_item(code, at)) {
      struct $_impl_item item = $_impl_get_item(code, at);

      if (item.size > $_impl_free_bytes(code))
         return false;
      item.offset = code->code_size;
      item.laid_out = item.size;
      $_impl_set_item(code, at, &item);
      memcpy(code->buffer + code->end + item.offset, code->buffer + at + sizeof(item), item.size);
      code->code_size += item.size;
   }
   return true;
}

/*
 * The pools have rows, with a mask and a value for each pool in turn. Row 0 has their lengths, and
 * the others their entries. This is how far below the labels that of `store` starts in `row`.
 */
static inline uint64_t
$_impl_pool_depth(uint32_t store, uint32_t row)
{
   const uint32_t pools = $_impl_catalog().pools;
   uint32_t pool = 0;

   while (pool < $_impl_length(pools) && $_impl_nth(pools, pool) != store)
      pool++;
   return 2 * sizeof(struct $_u128) * ((uint64_t)row * $_impl_length(pools) + pool + 1);
}

static inline uint32_t
$_impl_pool_place(const struct $_asm *code, uint32_t store, uint32_t row)
{
   return $_impl_label_place(code, code->label_count) - (uint32_t)$_impl_pool_depth(store, row);
}

static inline uint32_t
$_impl_pool_length(const struct $_asm *code, uint32_t store)
{
   return code->pool_size ? $_impl_get(code, $_impl_pool_place(code, store, 0)) : 0;
}

/* The settled bits of an entry of a program's pool; none if it lies past the end. */
static inline struct $_impl_bits
$_impl_pool_entry(const struct $_asm *code, uint32_t store, uint32_t index)
{
   struct $_u128 entry[2];

   if (index >= $_impl_pool_length(code, store))
      return $_impl_none;
   memcpy(entry, code->buffer + $_impl_pool_place(code, store, index + 1), sizeof(entry));
   return $_impl_some(entry[0], entry[1]);
}

/* Adds `bits` to what an entry must have, if there is room. */
static bool
$_impl_settle_entry(struct $_asm *code, uint32_t cell, struct $_impl_bits bits)
{
   const uint32_t store = $_impl_store_of(cell), index = $_impl_index_of(cell);
   const uint64_t depth = $_impl_pool_depth(store, index + 1);
   const struct $_impl_bits old = $_impl_pool_entry(code, store, index);

   if (depth > (uint64_t)code->pool_size + $_impl_free_bytes(code))
      return false;

   const uint32_t place = $_impl_pool_place(code, store, index + 1);
   const struct $_impl_bits both = $_impl_differ(old, bits) ? bits : $_impl_meet(old, bits);
   const struct $_u128 entry[2] = {both.mask, both.value};

   if (depth > code->pool_size) {
      memset(code->buffer + place, 0, (size_t)depth - code->pool_size);
      code->pool_size = (uint32_t)depth;
   }
   if (old.state == $$_IMPL_NONE)
      $_impl_set(code, $_impl_pool_place(code, store, 0), index + 1);
   memcpy(code->buffer + place, entry, sizeof(entry));
   return true;
}

