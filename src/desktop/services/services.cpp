#include "desktop/services/services.h"

namespace champion::services {

Services::Services(const os::UserFolders& folders, std::string own_engine)
    : folders(folders),
      profile(profile::first_profile(folders)),

      usual_judge(os::usual_judge() == own_engine_name
                      ? own_engine_name
                      : os::find_program(os::usual_judge())->string()),
      store(profile, notices.warner(phrase("Store", "Your games"))),
      settings(folders.config, writer, notices.warner(phrase("Store", "Your settings"))),
      roster(std::move(own_engine), settings, notices),
      engines{roster, folders.cache / "endgames"},
      host(store, engines),
      notes(profile, store, host.autosaver(), notices),
      posters(folders.cache) {
    QObject::connect(&host, &MatchHost::rated, &settings, [this](RatedGame game) {
        settings.change([game](profile::Settings& kept) { kept.rating = kept.rating.after(game); });
    });
}

CourseHost& Services::course() {
    return course_ ? *course_ : course_.emplace(profile, engines, writer, progress_warner());
}

TrainHost& Services::train() {
    return train_ ? *train_ : train_.emplace(profile, engines, writer, progress_warner());
}

AnalyseHost& Services::analyse() {
    const auto keep_notes = [this](Game game) { notes.keep(std::move(game)); };
    const auto keep_review = [this](const analyse::effect::KeepReview& game) {
        train().send(train::event::GameReviewed{game.id, game.review, game.side});
    };
    return analyse_ ? *analyse_
                    : analyse_.emplace(engines, AnalyseHost::Keepers{keep_notes, keep_review});
}

input::Prefer Services::preferences() const {
    const profile::Settings& chosen = settings.get();
    const std::string judge = chosen.judge.empty() ? usual_judge : chosen.judge;
    // An engine that was named on the command line also judges.
    const bool is_ours = roster.own() != own_engine_name || judge == own_engine_name;
    return {chosen.preferences, chosen.move_style, is_ours ? "" : judge};
}

} // namespace champion::services
