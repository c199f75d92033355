#include "activities/train/audit_task.h"

#include "activities/train/buttons.h"

namespace champion::train {

AuditTask::AuditTask(TrainContext& context, Color side)
    : Task(context.tasks),
      context_(context),
      side_(side),
      audit_(context.material.openings[side].survey.own_moves, context.pupil(side)) {
    go_on();
}

void AuditTask::on_answer(const analysis::Info& info) {
    audit_.hear(on_usual_scale(info));
    go_on();
}

void AuditTask::go_on() {
    context_.unsound[side_] = audit_.unsound();
    const std::optional<Line> question = audit_.question();
    stand_at(question.value_or(Line()), side_);
    Card card{question ? Card::Tone::plain : Card::Tone::advice,
              phrase("Repertoire", "Your likeliest moves"),
              phrase("Repertoire", "Checked: %1 of %2. Unsound: %3.")
                  .with(audit_.done(), audit_.total(), audit_.unsound().size()),
              {question ? Button(TrainButton::stop) : TrainButton::back}};
    say(std::move(card));
    if (question) {
        ask_about(*question);
    }
}

} // namespace champion::train
