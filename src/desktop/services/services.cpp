#include "desktop/services/services.h"

#include "desktop/services/games/rating_estimator.h"

namespace champion::services {

Services::Services(const os::UserFolders& root, std::string own_engine)
    : profiles(root, notices.warner(phrase("Profiles", "Profiles"))),
      folders(profiles.folders()),
      profile(profile::profile_in(folders)),
      usual_judge(os::usual_judge() == own_engine_name
                      ? own_engine_name
                      : os::find_program(os::usual_judge())->string()),
      store(profile, notices.warner(phrase("Store", "Your games"))),
      settings(folders.config, writer, notices.warner(phrase("Store", "Your settings"))),
      roster(std::move(own_engine), settings, notices),
      engines{roster, folders.cache / "endgames"},
      host(store, engines),
      notes(profile, store, host.autosaver(), notices),
      library(profile.library(), notices),
      library_jobs(library, notices),
      games(engines, library, library_jobs, host.autosaver(), folders.cache),
      posters(folders.cache) {
    QObject::connect(&library, &LibraryHost::repaired, &library, [this] {
        host.autosaver().post(
            [this] {
                store.move_in_past_games();
                return true;
            },
            [this](bool) { library.look_for_changes(); });
    });
    keep_rating_estimated(library, settings, host);
    QObject::connect(&host, &MatchHost::rated, &settings, [this](RatedGame game) {
        settings.change([game](profile::Settings& kept) { kept.rating = kept.rating.after(game); });
    });
}

CourseHost& Services::course() {
    return course_ ? *course_ : course_.emplace(profile, engines, writer, progress_warner());
}

PathHost& Services::path() {
    if (!path_) {
        path_.emplace(profile, engines, writer, progress_warner());
        const auto prefer = [this] {
            path_->send(input::Prefer{.rating = settings.get().rating.if_known()});
        };
        prefer();
        QObject::connect(&settings, &SettingsStore::changed, &*path_, prefer);
    }
    return *path_;
}

TrainHost& Services::train() {
    if (!train_) {
        train_.emplace(profile, engines, writer, library, notices);
        const auto prefer = [this] { train_->send(preferences()); };
        prefer();
        QObject::connect(&settings, &SettingsStore::changed, &*train_, prefer);
    }
    return *train_;
}

AnalyseHost& Services::analyse() {
    const auto keep_notes = [this](Game game) { notes.keep(std::move(game)); };
    const auto keep_record = [this](const analyse::effect::StoreReview& review) {
        library.store_review({review.line, review.record, review.accuracy, notes.past_id()});
    };
    return analyse_
               ? *analyse_
               : analyse_.emplace(engines, AnalyseHost::Keepers{
                                               keep_notes,
                                               std::bind_front(&Services::offer_for_training, this),
                                               keep_record});
}

BulkReviewer& Services::bulk_reviewer() {
    return bulk_reviewer_ ? *bulk_reviewer_ : bulk_reviewer_.emplace(engines, library, notices);
}

void Services::recall_review() {
    if (const coach::Review& review = analyse().board().review(); !review.is_finished()) {
        library.find_review(review.game(), [this](const coach::ReviewRecord& record) {
            analyse().send(analyse::event::Recall{record});
        });
    }
}

void Services::offer_for_training(const analyse::effect::KeepReview& game) {
    train().send(train::event::GameReviewed{game.id, game.review, game.side});
}

input::Prefer Services::preferences() const {
    const profile::Settings& chosen = settings.get();
    const std::string judge = chosen.judge.empty() ? usual_judge : chosen.judge;
    // An engine that was named on the command line also judges.
    const bool is_ours = roster.own() != own_engine_name || judge == own_engine_name;
    return {chosen.preferences, chosen.move_style, is_ours ? "" : judge, chosen.rating.value};
}

} // namespace champion::services
