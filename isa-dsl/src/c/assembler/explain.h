/* Says why an item has no encoding, by the point at which the search came furthest. */

/* In a message, `%1` is the operand to blame, and `%2` its line or what it conflicts with. */
static const char *
$_impl_wording(enum $_impl_fault fault)
{
   switch (fault) {
   case $$_IMPL_UNKNOWN:
      return "no instruction here is written as %2";
   case $$_IMPL_UNEXPECTED:
      return "unexpected %1 in %2";
   case $$_IMPL_INCOMPLETE:
      return "%2 lacks an operand or a modifier";
   case $$_IMPL_MISFIT:
      return "%1 cannot be encoded in %2";
   case $$_IMPL_CONFLICT:
      return "%1 cannot be encoded together with ";
   case $$_IMPL_REFUSED:
      return "%1 is refused";
   case $$_IMPL_SHADOWED:
      return "the bits of %1 would decode as something else";
   case $$_IMPL_POOL_FULL:
      return "%1 needs one more entry in %2, which is full";
   case $$_IMPL_UNBOUND:
      return "%2 has a label that is not bound";
   case $$_IMPL_TOO_LARGE:
      return "this word or bundle is beyond the limits of the builder";
   case $$_IMPL_REBOUND:
      return "a label is bound twice, or is of another builder";
   case $$_IMPL_UNSETTLED:
      return "each encoding of this changes the code that it depends on";
   case $$_IMPL_BUFFER_FULL:
      return "the builder's buffer is full";
   case $$_IMPL_OUT_OF_ORDER:
      return "a call is out of order: a bundle is not begun or not ended, or the program is finished";
   case $$_IMPL_NO_SUCH_PLACE:
      return "this kind of record is no bundle, or has no such slot";
   default:
      return "no layout of the bundle carries all of its instructions and operands";
   }
}

static inline void
$_impl_say(struct $_asm *code, const char *before, struct $_impl_span text, const char *after)
{
   $_impl_append(code->message, sizeof(code->message), $_impl_span_to_end(before));
   $_impl_append(code->message, sizeof(code->message), text);
   $_impl_append(code->message, sizeof(code->message), $_impl_span_to_end(after));
}

/* Makes the message about the item of that index. */
static const char *
$_impl_blame(struct $_asm *code, enum $_impl_fault fault, uint32_t index, struct $_impl_span first,
             struct $_impl_span second)
{
   code->error_index = index;
   code->is_buffer_full = fault == $$_IMPL_BUFFER_FULL;
   code->message[0] = '\0';
   for (const char *next = $_impl_wording(fault); *next; next++) {
      if (*next == '%')
         $_impl_say(code, "`", *++next == '1' ? first : second, "`");
      else
         $_impl_say(code, "", $_impl_span_of(next, 1), "");
   }
   return code->message;
}

static inline const char *
$_impl_report(struct $_asm *code, enum $_impl_fault fault, uint32_t index)
{
   return $_impl_blame(code, fault, index, $_impl_span_of("", 0), $_impl_span_of("", 0));
}

static inline bool
$_impl_parts_words(char c)
{
   return c == ' ' || c == ',';
}

/* The word that `origin` lies in, from blank or comma to blank or comma; or all of its line. */
static struct $_impl_span
$_impl_word_at(const struct $_impl_job *job, struct $_impl_origin origin)
{
   const char *line = job->statements[origin.statement].text;
   size_t start = origin.start, end = origin.end;

   if (end == 0)
      return $_impl_span_to_end(line);
   while (start > 0 && !$_impl_parts_words(line[start - 1]))
      start--;
   while (line[end] && !$_impl_parts_words(line[end]))
      end++;
   while (start < end && $_impl_parts_words(line[start]))
      start++;
   while (start < end && $_impl_parts_words(line[end - 1]))
      end--;
   return $_impl_span_of(line + start, end - start);
}

static void
$_impl_say_rivals(struct $_asm *code, const struct $_impl_job *job)
{
   struct $_impl_span words[$$_IMPL_RIVALS];
   uint32_t count = 0;

   for (uint32_t i = 0; i < job->notes->rival_count; i++) {
      words[count] = $_impl_word_at(job, job->notes->rivals[i]);
      count += words[count].length > 0;
   }
   for (uint32_t i = 0; i < count; i++)
      $_impl_say(code, i == 0 ? "`" : i + 1 == count ? " and `" : ", `", words[i], "`");
   if (count == 0)
      $_impl_say(code, "", $_impl_span_to_end("the rest"), "");
}

/* Adds the description's prose for `key`, if a list of pairs has any. */
static inline void
$_impl_say_reason(struct $_asm *code, uint32_t list, uint32_t key)
{
   const uint32_t pair = $_impl_look_up(list, 2, key);

   if (pair && $_impl_string_at($_impl_program[pair + 1]).length > 0)
      $_impl_say(code, ": ", $_impl_string_at($_impl_program[pair + 1]), "");
}

/* Makes the message for the item at `at`, which cannot be encoded, and gives its fault. */
static enum $_impl_fault
$_impl_explain(struct $_asm *code, uint32_t at, enum $_impl_purpose purpose)
{
   const struct $_impl_root catalog = $_impl_catalog();
   struct $_impl_notes notes;
   struct $_impl_job job;

   memset(&notes, 0, sizeof(notes));
   $_impl_init_job(&job, code, purpose);
   job.notes = &notes;
   $_impl_solve(&job, at);

   struct $_impl_failure failure = notes.furthest;

   /* Too many entries can be arranged in more ways than the search will try. */
   if (failure.fault == $$_IMPL_TOO_LARGE && notes.last_full_pool.fault != $$_IMPL_NO_FAULT)
      failure = notes.last_full_pool;
   if (job.is_too_large)
      failure.fault = $$_IMPL_TOO_LARGE;

   const struct $_impl_span line = $_impl_span_to_end(job.statements[failure.origin.statement].text);
   const struct $_impl_span word = $_impl_word_at(&job, failure.origin);
   struct $_impl_span other = line;

   if (failure.fault == $$_IMPL_UNEXPECTED && failure.origin.start >= line.length)
      failure.fault = $$_IMPL_INCOMPLETE;
   if (failure.fault == $$_IMPL_POOL_FULL)
      other = $_impl_string_at($_impl_nth(catalog.store_names, failure.detail));
   $_impl_blame(code, failure.fault, $_impl_get_item(code, at).index, word.length ? word : line, other);

   if (failure.fault == $$_IMPL_CONFLICT)
      $_impl_say_rivals(code, &job);
   if (failure.fault == $$_IMPL_CONFLICT || failure.fault == $$_IMPL_MISFIT)
      $_impl_say_reason(code, catalog.advice, notes.table);
   if (failure.fault == $$_IMPL_REFUSED)
      $_impl_say_reason(code, catalog.reasons, failure.detail);
   return failure.fault;
}

