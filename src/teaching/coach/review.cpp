#include "teaching/coach/review.h"

#include "chess/openings/openings.h"
#include "chess/rules/legal_moves.h"
#include "teaching/coach/balance.h"
#include "teaching/coach/safety.h"
#include "teaching/coach/summary.h"
#include "teaching/coach/verdict.h"

#include <cmath>
#include <set>

namespace champion::coach {
namespace {

bool contradicts(const std::optional<analysis::Score>& evaluation, const analysis::Info& opinion) {
    constexpr double most_that_engines_differ = 15;
    return evaluation &&
           std::abs(standing(*evaluation) - standing(opinion.score)) > most_that_engines_differ;
}

/// Whether the judge contradicts so many of them that none can be relied on.
bool are_wrong(const Evaluations& evaluations, const Review& review) {
    std::size_t evaluated = 0;
    std::size_t contradictions = 0;
    for (std::size_t ply = 0; ply <= review.plies(); ++ply) {
        evaluated += evaluations[ply] ? 1 : 0;
        contradictions += contradicts(evaluations[ply], *review.opinion(ply)) ? 1 : 0;
    }
    return 4 * contradictions > evaluated;
}

/// What the evaluations make of the move from that position, if they are of use.
std::optional<Grade> evaluated_grade(const Evaluations& evaluations, const Review& review,
                                     std::size_t ply) {
    if (!evaluations[ply] || !evaluations[ply + 1] || are_wrong(evaluations, review)) {
        return std::nullopt;
    }
    return grade_of(*evaluations[ply], evaluations[ply + 1]->before_the_move());
}

Line up_to_a_pass(const Line& game) {
    const auto& moves = game.moves();
    return game.first(
        static_cast<std::size_t>(std::ranges::find(moves, Move::pass()) - moves.begin()));
}

RecordKey key_of_game(const Line& game) {
    return record_key(Inquiry::topic_of({up_to_a_pass(game)}));
}

std::optional<RecordContents> contents_for(const ReviewRecord& record, const Line& game) {
    auto contents = read_record(record.opinions);
    return contents && contents->game == key_of_game(game) ? std::move(contents) : std::nullopt;
}

} // namespace

Review::Review(const Line& game, Variant variant, const Terms& terms)
    : game_(up_to_a_pass(game)),
      pupil_(terms.pupil),
      rating_(terms.rating),
      evaluations_(terms.evaluations),
      inquiry_(terms.program, variant, terms.first_ticket),
      looks_(plies() + 1) {
    constexpr std::size_t deepest_book = 40;
    Position position = game_.start();
    for (std::size_t ply = 0; ply < std::min(plies(), deepest_book); ++ply) {
        position = position.after(game_.moves()[ply]);
        book_plies_ = openings::opening_at(position) != nullptr ? ply + 1 : book_plies_;
    }
    inquiry_.set_thoroughness(terms.thoroughness);
    if (auto contents = terms.record ? contents_for(*terms.record, game_) : std::nullopt) {
        evaluations_ = std::move(contents->evaluations);
        inquiry_.set_thoroughness(contents->thoroughness);
        inquiry_.recall(terms.record->judge, std::move(contents->opinions));
    }
    evaluations_.resize(looks_.size());
    const std::vector<Effort> efforts = first_efforts(evaluations_);
    for (std::size_t ply = 0; ply <= plies(); ++ply) {
        looks_[ply].effort = efforts[ply];
    }
    go_on();
}

ReviewRecord Review::record() const {
    RecordContents contents{key_of_game(game_), evaluations_, inquiry_.recorded(), thoroughness()};
    while (!contents.evaluations.empty() && !contents.evaluations.back()) {
        contents.evaluations.pop_back();
    }
    return {.judge = judge(), .opinions = write_record(contents)};
}

void Review::hear(const uci::Answer& answer) {
    const auto topic = inquiry_.hear(answer);
    if (topic && pass_ != Pass::reasons) {
        go_on();
        return;
    }
    for (std::size_t ply = 0; topic && ply < plies(); ++ply) {
        if (looks_[ply].awaited == topic) {
            appraise_move(ply);
        }
    }
}

void Review::address(const Pupil& pupil) {
    if (std::exchange(pupil_, pupil) == pupil) {
        return;
    }
    for (std::size_t ply = 0; ply < plies(); ++ply) {
        if (appraisal(ply)) {
            appraise_move(ply);
        }
    }
}

void Review::go_on() {
    while (pass_ != Pass::reasons && collect_opinions()) {
        carry_back();
        if (replace_doubtful_skims()) {
            continue;
        }
        pass_ = static_cast<Pass>(static_cast<int>(pass_) + 1);
        if (pass_ != Pass::reasons) {
            look_closer(pass_ == Pass::first_doubts ? 8 + plies() / 6 : 5 + plies() / 40);
        }
    }
    // Until the last stage, a move is appraised just once, so that there is something to show.
    for (std::size_t ply = 0; ply < plies(); ++ply) {
        if (opinion(ply) && opinion(ply + 1) && (pass_ == Pass::reasons || !appraisal(ply))) {
            appraise_move(ply);
        }
    }
}

/// Asks for what each look still lacks. True if nothing does.
bool Review::collect_opinions() {
    Line line(game_.start());
    for (std::size_t ply = 0; ply <= plies(); ++ply) {
        Look& look = looks_[ply];
        if (const analysis::Info* found =
                look.searched ? nullptr : inquiry_.opinion({line, {}, look.effort})) {
            look.opinion = look.searched = *found;
        }
        if (ply == plies()) {
            break;
        }
        if (look.seeks_alternative && !look.alternative) {
            std::vector<Move> others;
            std::ranges::remove_copy(legal_moves(line.position()), std::back_inserter(others),
                                     game_.moves()[ply]);
            if (const analysis::Info* found = inquiry_.opinion({line, others, Effort::close})) {
                look.alternative = *found;
            }
        }
        line.play(game_.moves()[ply]);
    }
    return inquiry_.is_idle();
}

void Review::carry_back() {
    constexpr std::size_t longest_line = 24;
    constexpr double noise = 2;
    constexpr double noise_of_a_skim = 10;
    for (std::size_t ply = plies(); ply-- > 0;) {
        Look& look = looks_[ply];
        const Move move = game_.moves()[ply];
        analysis::Info played = *looks_[ply + 1].opinion;
        played.score = played.score.before_the_move();
        played.variation.insert(played.variation.begin(), move);
        played.variation.resize(std::min(played.variation.size(), longest_line));

        const analysis::Info& other = look.alternative ? *look.alternative : *look.searched;
        const bool is_better =
            moves_to_mate(played.score)
                ? played.score.centipawns() > other.score.centipawns()
                : coach::standing(played.score) > coach::standing(other.score) + noise;
        // The search of a game that is over has no line, though the players may have gone on.
        const bool is_over = other.variation.empty();
        // A skim corrects a deeper search only where it has found something large.
        const bool adds_nothing = is_skimmed(ply + 1) && !is_skimmed(ply) &&
                                  std::abs(coach::standing(played.score) -
                                           coach::standing(other.score)) < noise_of_a_skim;
        const bool is_carried =
            is_over || (!adds_nothing && (other.variation.front() == move || is_better));
        look.opinion = is_carried ? played : other;
    }
}

bool Review::contradicts_evaluation(std::size_t ply) const {
    return contradicts(evaluations_[ply], *opinion(ply));
}

bool Review::hints_at_error(std::size_t ply) const {
    constexpr double telling_loss = 7;
    const double played = coach::standing(opinion(ply + 1)->score.before_the_move());
    return coach::standing(looks_[ply].searched->score) - played >= telling_loss ||
           grade_move(case_at(ply)) >= Grade::inaccuracy;
}

/// Asks for a quick look in place of each skim that cannot be relied on. True if there was any.
bool Review::replace_doubtful_skims() {
    const bool are_evaluations_wrong = are_wrong(evaluations_, *this);
    std::vector<std::size_t> doubtful;
    for (std::size_t ply = 0; ply <= plies(); ++ply) {
        if (is_skimmed(ply) &&
            (are_evaluations_wrong || contradicts_evaluation(ply) ||
             (ply > 0 && hints_at_error(ply - 1)) || (ply < plies() && hints_at_error(ply)))) {
            doubtful.push_back(ply);
        }
    }
    for (const std::size_t ply : doubtful) {
        looks_[ply].effort = Effort::quick;
        looks_[ply].searched.reset();
    }
    return !doubtful.empty();
}

/// How much a close look at the move is needed. It is not at all below zero.
double Review::doubt_about(std::size_t ply) const {
    const Look& look = looks_[ply];
    const double played = coach::standing(looks_[ply + 1].opinion->score.before_the_move());
    const double loss = coach::standing(look.searched->score) - played;
    if (look.searched->variation.empty() || is_skimmed(ply) || is_skimmed(ply + 1)) {
        return -1;
    }
    if (look.searched->variation.front() == game_.moves()[ply]) {
        return look.seeks_alternative ? -1 : loss - 4; // The judge has changed its own mind.
    }
    // A quick search is worst at sacrifices, and a large loss is seldom in doubt otherwise.
    const Case studied = case_at(ply);
    const auto offers = [](const Position& position, const std::vector<Move>& line) {
        return !line.empty() && exchange_gain(position, line.front()) <= -2;
    };
    const bool has_sacrifice = offers(studied.before(), studied.best.variation) ||
                               offers(studied.after(), studied.reply.variation) ||
                               (offers(studied.before(), {studied.move}) && loss < 25);
    const bool is_plain = loss > 20 && left_to_be_taken(studied.before(), studied.move) >= 3 &&
                          balance_of(studied).lost >= 2;
    const bool is_short = studied.best.variation.size() < 4 || studied.reply.variation.size() < 3;
    if (const auto evaluated = evaluated_grade(evaluations_, *this, ply)) {
        constexpr double above_any_other = 40;
        if (evaluated !=
            grade_of(look.searched->score, opinion(ply + 1)->score.before_the_move())) {
            return above_any_other;
        }
        // Where they agree, only the reason for an error may still need a better line.
        if (evaluated == Grade::good || !(has_sacrifice || is_short)) {
            return -1;
        }
    }
    const double nearness = loss < 10 ? 2.5 * (loss - 3.5) : std::max(16.25 - (loss - 10) / 2, 1.0);
    return loss < 3.5 || is_plain ? -1 : nearness + (has_sacrifice || is_short ? 15 : 0);
}

/// Spends up to that many close searches, on the moves that are most in doubt.
void Review::look_closer(std::size_t budget) {
    std::vector<std::pair<double, std::size_t>> doubts;
    for (std::size_t ply = 0; ply < plies(); ++ply) {
        if (const double doubt = doubt_about(ply); doubt > 0) {
            doubts.emplace_back(doubt, ply);
        }
    }
    std::ranges::sort(doubts, std::greater());
    std::set<std::size_t> chosen;
    std::size_t alternatives = 0;
    for (const auto& [doubt, ply] : doubts) {
        if (chosen.size() + alternatives >= budget) {
            break;
        }
        if (looks_[ply].searched->variation.front() == game_.moves()[ply]) {
            looks_[ply].seeks_alternative = count_legal_moves(game_.position_after(ply)) > 1;
            alternatives += looks_[ply].seeks_alternative ? 1 : 0;
            continue;
        }
        for (const std::size_t each : {ply, ply + 1}) {
            if (looks_[each].effort != Effort::close) {
                chosen.insert(each);
            }
        }
    }
    for (const std::size_t ply : chosen) {
        looks_[ply].effort = Effort::close;
        looks_[ply].searched.reset();
    }
}

Case Review::case_at(std::size_t ply) const {
    Case studied{game_.first(ply), game_.moves()[ply], *opinion(ply), *opinion(ply + 1),
                 pupil_,           ply < book_plies_};
    studied.is_rough =
        looks_[ply].effort != Effort::close && looks_[ply + 1].effort != Effort::close;
    if (studied.best.variation.empty()) {
        studied.best.variation = {studied.move};
    }
    if (ply >= 2 && opinion(ply - 2) && opinion(ply - 1) && !opinion(ply - 1)->variation.empty() &&
        !opinion(ply - 2)->variation.empty() &&
        grade_of(opinion(ply - 2)->score, opinion(ply - 1)->score.before_the_move()) >=
            Grade::inaccuracy) {
        studied.earlier_best = opinion(ply - 2)->variation.front();
        studied.earlier_reply = opinion(ply - 1)->variation.front();
    }
    return studied;
}

void Review::appraise_move(std::size_t ply) {
    Look& look = looks_[ply];
    Case studied = case_at(ply);
    if (pass_ == Pass::reasons) {
        studied.oracle = inquiry_.oracle(look.awaited);
    }
    look.appraisal = appraise(studied);
}

double Review::progress() const {
    constexpr Table<Pass, std::pair<double, double>, 4> spans{
        {{{0, 0.35}, {0.35, 0.7}, {0.7, 0.8}, {0.8, 1}}}};
    const auto left = static_cast<double>(std::ranges::count_if(
        looks_, [](const Look& look) { return !look.searched || look.awaited; }));
    const double expected = static_cast<double>(looks_.size()) / (pass_ == Pass::quick ? 1 : 4);
    return is_finished() ? 1
                         : std::lerp(spans[pass_].first, spans[pass_].second,
                                     std::max(1 - left / expected, 0.0));
}

std::optional<analysis::Score> Review::judges_score(std::size_t ply) const {
    return opinion(ply) ? std::optional(scaled(opinion(ply)->score, 1 / scale_of(judge())))
                        : std::nullopt;
}

std::optional<double> Review::standing(std::size_t ply) const {
    if (!opinion(ply)) {
        return std::nullopt;
    }
    const double own = coach::standing(opinion(ply)->score);
    return mover(ply) == Color::white ? own : 100 - own;
}

std::optional<double> Review::chance(std::size_t ply) const {
    if (!opinion(ply)) {
        return std::nullopt;
    }
    const double own = winning_chance(opinion(ply)->score, rating_);
    return mover(ply) == Color::white ? own : 100 - own;
}

ByColor<std::optional<double>> Review::accuracy(std::size_t first, std::size_t last) const {
    std::vector<double> standings{standing(first).value_or(50)};
    std::vector<double> losses;
    for (std::size_t ply = first; ply < std::min(last, plies()); ++ply) {
        if (!appraisal(ply)) {
            return {};
        }
        standings.push_back(*standing(ply + 1));
        losses.push_back(appraisal(ply)->loss);
    }
    return accuracy_of_game(standings, losses, mover(first));
}

std::vector<std::size_t> Review::turning_points() const {
    std::vector<std::size_t> points;
    for (std::size_t ply = 0; ply < plies(); ++ply) {
        if (appraisal(ply) && appraisal(ply)->grade >= Grade::inaccuracy) {
            points.push_back(ply);
        }
    }
    std::ranges::stable_sort(points, std::greater(),
                             [this](std::size_t ply) { return appraisal(ply)->loss; });
    points.resize(std::min<std::size_t>(points.size(), 3));
    std::ranges::sort(points);
    return points;
}

bool is_record_of(const ReviewRecord& record, const Line& game) {
    return contents_for(record, game).has_value();
}

Review review_of(const Game& game, std::string program, std::optional<Color> pupil,
                 std::optional<ReviewRecord> record, Thoroughness thoroughness) {
    return {game.tree.line_to(game.tree.end_of_line()),
            game.variant,
            {.program = std::move(program),
             .pupil = {pupil},
             .rating = rating_in(game.tags),
             .evaluations = evaluations_in(game),
             .record = std::move(record),
             .thoroughness = thoroughness}};
}

} // namespace champion::coach
