#include "judge_pool.h"

#include "commands.h"
#include "progress_line.h"
#include "storage/profile/profile_list.h"
#include "storage/profile/settings_file.h"

namespace champion::cli {

std::string preferred_judge() {
    const auto settings = profile::read_settings(profile::last_used_folders().config);
    return settings && !settings->judge.empty() && os::find_program(settings->judge)
               ? settings->judge
               : os::usual_judge();
}

void add_judge_choice(CLI::App& command, JudgeChoice& choice) {
    add_judge_option(command, choice.program);
    command.add_option("--engines", choice.copies, "How many search at once; one a core, up to 8")
        ->check(CLI::Range(1, 256));
}

JudgePool::JudgePool(const JudgeChoice& choice)
    : engines_(arena::entry_for(choice.program), choice.copies),
      tables_(tablebases::usual_table_folder()) {}

Expected<void> JudgePool::finish(coach::Review& review, const Message& title) {
    ProgressLine progress;
    return engines_.work([&] { return next_search(review); },
                         [&](const uci::Answer& answer) {
                             review.hear(answer);
                             progress.show(title, review.progress());
                         });
}

/// The next one that the tables cannot answer.
std::optional<uci::Request> JudgePool::next_search(coach::Review& review) {
    while (auto request = review.next_search()) {
        const auto known = tablebases::answer_from(tables_, *request);
        if (!known) {
            return request;
        }
        review.hear(*known);
    }
    return std::nullopt;
}

} // namespace champion::cli
