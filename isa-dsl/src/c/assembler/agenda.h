/* Takes up the constraints that had to wait, and makes the bytes once none is left. */

/* Chooses the layout, gives all that is left its default, and makes the bytes. */
static enum $_impl_next
$_impl_pack(struct $_impl_search *s)
{
   const uint32_t chosen = $_impl_choose_layout(s);
   const struct $_impl_layout layout = $_impl_layout_at(chosen);
   struct $_u128 entry = $_impl_zero;

   s->conflict = $_impl_levels_below(s->now.level);
   if (!chosen)
      return $_impl_give_up(s, $$_IMPL_NO_LAYOUT, 0);

   for (uint32_t i = 0; i < layout.size; i++)
      s->bytes[i] = (uint8_t)($_impl_nth(layout.fixed, i / 4) >> i % 4 * 8);
   for (uint32_t i = 0, cell = 0; i < $_impl_length(layout.moves); i += $$_IMPL_MOVE_WORDS) {
      const struct $_impl_move move = $_impl_move_at(layout.moves + 1 + i);

      if (move.cell != cell) {
         cell = move.cell;
         entry = $_impl_read_cell(s, cell, $_impl_ones($_impl_nth_store($_impl_store_of(cell)).width), true).value;
      }

      struct $_u128 part = $_impl_extract(entry, move.run);
      for (uint32_t at = move.at; !$_impl_is_zero(part); at += 8 - at % 8) {
         s->bytes[at / 8] |= (uint8_t)(part.lo << at % 8);
         part = $_impl_shift_down(part, 8 - at % 8);
      }
   }
   s->solved_size = layout.size;
   s->solved_facts = s->now.facts;

   /* No warning is given, but one that reads the size makes the assembler insist on that size. */
   for (uint32_t i = 0; i < s->now.warnings; i++)
      $_impl_evaluate(s, s->warnings[i], true);
   return $$_IMPL_SOLVED;
}

static const struct $_impl_task *
$_impl_next_task(struct $_impl_search *s)
{
   struct $_impl_task *next = NULL;

   for (uint32_t i = 0; i < s->now.tasks; i++) {
      if (s->tasks[i].turn == $$_IMPL_NOTHING && (!next || s->tasks[i].rank < next->rank))
         next = &s->tasks[i];
   }
   s->attempt.placements += !next || next->rank >> 16 > 0;
   if (next) {
      next->turn = s->now.done++;
      s->conflict = next->conflict;
      s->now.origin = next->origin;
   }
   return next;
}

/* Makes the term of a task what is asked of it, or begins the choice that this takes. */
static enum $_impl_next
$_impl_realise(struct $_impl_search *s, const struct $_impl_task *task)
{
   const uint32_t term = task->term, operation = $_impl_operation(term);
   const struct $_impl_bits wanted = $_impl_wanted(s, term);
   const enum $_impl_progress progress = $_impl_step(s, term, wanted);
   const bool is_some = wanted.state == $$_IMPL_SOME;

   if (progress != $$_IMPL_STUCK)
      return progress == $$_IMPL_DONE ? $$_IMPL_AGENDA : $$_IMPL_BACKTRACK;
   if (operation == $$_IMPL_OPERATION_ENTRY && is_some)
      return $_impl_choose_entry(s, term, wanted);
   if (operation == $$_IMPL_OPERATION_PICK)
      return $_impl_choose_row(s, $_impl_a(term), !is_some);
   if (operation == $$_IMPL_OPERATION_ROW && is_some)
      return $_impl_decide(s, $_impl_point_of($$_IMPL_AMONG_OWN_ROWS, term, 0));
   if (task->work == $$_IMPL_FORCE)
      return $_impl_solve_by_force(s, term, is_some);
   $_impl_add_task(s, $$_IMPL_FORCE, term, 0);
   return $$_IMPL_AGENDA;
}

/* Does the next task, or else packs the result. */
static enum $_impl_next
$_impl_do_task(struct $_impl_search *s)
{
   const struct $_impl_task *task = $_impl_next_task(s);
   const struct $_impl_mark mark = s->now;
   struct $_impl_bits place = $_impl_any;

   if (!task)
      return $_impl_pack(s);

   switch (task->work) {
   case $$_IMPL_REALISE:
   case $$_IMPL_FORCE:
      return $_impl_realise(s, task);
   case $$_IMPL_GIVE_DEFAULT:
      if ($_impl_locate(s, task->term, &place) || $_impl_evaluate(s, task->term, false).state != $$_IMPL_UNSURE)
         return $$_IMPL_AGENDA;
      return $_impl_decide(s, $_impl_point_of($$_IMPL_AMONG_DEFAULTS, task->term, task->other));
   case $$_IMPL_CHOOSE_KEYS:
      $_impl_read_key(s, task->term, false);
      return $_impl_decide(s, $_impl_point_of($$_IMPL_AMONG_KEYS, task->term, task->other));
   default:
      if ($_impl_verify(s, task->term, task->other, task->work == $$_IMPL_VERIFY_SILENT))
         return $$_IMPL_AGENDA;
      $_impl_undo(s, &mark);
      return $_impl_by_trial(s, task->term, task->other);
   }
}

/* Asks that a word of several sizes has the one that this attempt assumes, and zeros past that. */
static bool
$_impl_constrain_size(struct $_impl_search *s)
{
   const struct $_u128 past = $_impl_number_at($_impl_nth(s->shape.sizes, 2 * s->attempt.size_index + 1));

   s->attempt.has_read_size = true;
   s->conflict = $_impl_levels_below(s->now.level);
   /* That one size does not do is no news while there are others. */
   s->is_quiet = $_impl_length(s->shape.sizes) > 2;
   const bool holds = $_impl_constrain(s, s->shape.size, $_impl_exactly(s->attempt.size)) &&
                      $_impl_constrain_cell(s, s->shape.word, $_impl_some(past, $_impl_zero));
   s->is_quiet = false;
   return holds;
}

