#include "hardships.h"

#include "chess/rules/distance.h"
#include "chess/rules/exchange.h"
#include "chess/rules/legal_moves.h"
#include "engines/human/prediction.h"
#include "opinion.h"
#include "teaching/coach/finding.h"
#include "teaching/coach/grading.h"

#include <cmath>

namespace champion::mining {
namespace {

using Figures = std::vector<double>;

double one_if(bool fact) {
    return fact ? 1 : 0;
}

/// Adds the first of the values, the greatest of the others and their sum. Roots keep a long line
/// from outweighing all else.
void add_summary(Figures& figures, const Figures& by_move) {
    const double later =
        by_move.size() > 1 ? *std::max_element(by_move.begin() + 1, by_move.end()) : 0;
    for (const double figure :
         {by_move.front(), later, std::reduce(by_move.begin(), by_move.end())}) {
        figures.push_back(std::sqrt(figure));
    }
}

/// The game before each of the solver's moves.
std::vector<Line> turns_of(const puzzles::Puzzle& puzzle) {
    std::vector<Line> turns;
    Line game = puzzle.game;
    for (std::size_t ply = 0; ply < puzzle.solution.size(); game.play(puzzle.solution[ply++])) {
        if (ply % 2 == 0) {
            turns.push_back(game);
        }
    }
    return turns;
}

void add_appeal(Figures& figures, const puzzles::Puzzle& puzzle, int rating) {
    Figures surprises;
    Figures lures;
    Figures doubts;
    Figures losses;
    for (const Line& game : turns_of(puzzle)) {
        const Move move = puzzle.solution[2 * surprises.size()];
        const auto choices = human::predict(game, {.rating = rating});
        const auto right = std::ranges::find(choices, move, &human::Choice::move);
        const auto wrong = std::ranges::find_if(choices, [&](const human::Choice& choice) {
            return choice.move != move && !is_checkmate(game.position().after(choice.move));
        });
        surprises.push_back(std::max(0.0, -std::log(right->probability)));
        lures.push_back(wrong != choices.end() ? wrong->probability : 0);
        doubts.push_back(std::max(0.0, human::entropy_of(choices)));
        losses.push_back(std::clamp(right->plain_loss, 0, 1000));
    }
    for (const Figures& by_move : {surprises, lures, doubts, losses}) {
        add_summary(figures, by_move);
    }
}

/// A solver looks first at checks and captures, so the solution's share of those counts.
void add_rivals(Figures& figures, const puzzles::Puzzle& puzzle) {
    Figures surprises;
    Figures checks;
    Figures captures;
    for (const Line& game : turns_of(puzzle)) {
        const Position& position = game.position();
        double total = 0;
        double right = 0;
        checks.push_back(0);
        captures.push_back(0);
        for (const human::Choice& choice : human::predict(game, {.rating = 1600})) {
            const bool is_check = position.after(choice.move).in_check();
            const bool is_capture = is_noisy(position, choice.move);
            const double weight =
                std::sqrt(choice.probability) * (is_check ? 5 : 1) * (is_capture ? 3 : 1);
            total += weight;
            right += choice.move == puzzle.solution[2 * surprises.size()] ? weight : 0;
            checks.back() += one_if(is_check);
            captures.back() += one_if(is_capture);
        }
        surprises.push_back(std::max(0.0, std::log(total / right)));
    }
    for (const Figures& by_move : {surprises, checks, captures}) {
        add_summary(figures, by_move);
    }
}

/// A reply that is forced or natural is easy to foresee.
void add_replies(Figures& figures, const puzzles::Puzzle& puzzle) {
    Figures surprises;
    Figures choices;
    for (Line game : turns_of(puzzle)) {
        const std::size_t ply = 2 * choices.size();
        game.play(puzzle.solution[ply]);
        choices.push_back(std::log1p(count_legal_moves(game.position())));
        const double chance = ply + 1 < puzzle.solution.size()
                                  ? human::probability_of(human::predict(game, {.rating = 1600}),
                                                          puzzle.solution[ply + 1])
                                  : 1;
        surprises.push_back(std::max(0.0, -std::log(chance)));
    }
    add_summary(figures, surprises);
    add_summary(figures, choices);
}

void add_move(Figures& figures, const coach::Sequence& line, std::size_t ply) {
    const Position& before = line.before(ply);
    const Square from = line.from(ply).seen_by(line.side());
    const Square to = line.to(ply).seen_by(line.side());
    for (const Role role : all_roles) {
        figures.push_back(one_if(line.mover(ply) == role));
    }
    figures.insert(figures.end(),
                   {one_if(before.in_check()), one_if(line.after(ply).in_check()),
                    std::sqrt(line.victim(ply) ? worth_in_pawns[line.victim(ply).role()] : 0),
                    one_if(!exchange_wins(before, line.move(ply), 0)),
                    one_if(to.row() < from.row()), static_cast<double>(to.row()),
                    static_cast<double>(king_steps(from, to)),
                    std::log(count_legal_moves(before))});
}

void add_line(Figures& figures, const puzzles::Puzzle& puzzle) {
    const coach::Sequence line(puzzle.game, puzzle.solution);
    const auto length = static_cast<double>(line.size() + 1) / 2;
    add_move(figures, line, 0);
    add_move(figures, line, line.size() - 1);
    double calm_moves = 0;
    Bitboard idle = line.start().pieces(line.side());
    for (std::size_t ply = 0; ply < line.size(); ply += 2) {
        calm_moves += one_if(!line.after(ply).in_check() && !line.victim(ply));
        idle &= ~Bitboard(line.from(ply));
    }
    figures.insert(figures.end(),
                   {std::log(length), one_if(length == 1), one_if(length == 2), calm_moves,
                    static_cast<double>((line.start().pieces(line.side()) & ~idle).count()),
                    std::tanh(line.gain(line.size()) / 6.0),
                    one_if(puzzle.game.moves().back().landing() == line.to(0)),
                    static_cast<double>(line.start().occupied().count()),
                    static_cast<double>(line.start().pieces(Role::pawn).count()),
                    one_if(line.start().pieces(Role::queen).any())});
    const coach::Motifs found = coach::motifs_of(coach::find_motifs(line));
    for (const coach::Motif motif : coach::all_motifs()) {
        const bool is_common = motif == coach::Motif::back_rank_mate ||
                               motif == coach::Motif::smothered_mate ||
                               (motif >= coach::Motif::mate && motif < coach::Motif::zugzwang);
        if (is_common) {
            figures.push_back(one_if(std::ranges::count(found, motif) > 0));
        }
    }
}

/// What a small search sees, and what is at stake.
void add_searches(Figures& figures, const puzzles::Puzzle& puzzle, engine::ThreadPool& threads) {
    const Move first = puzzle.solution.front();
    threads.forget();
    for (const std::uint64_t nodes : {30, 250, 1500}) {
        const analysis::Info opinion = opinion_of(threads, puzzle.game, nodes);
        figures.push_back(one_if(opinion.variation.front() == first));
        figures.push_back(coach::standing(opinion.score));
    }
    const bool has_choice = count_legal_moves(puzzle.game.position()) > 1;
    figures.push_back(
        has_choice ? coach::standing(opinion_of(threads, puzzle.game, 300, first).score) : 0);
    Line end = turns_of(puzzle).back();
    end.play(puzzle.solution.back());
    figures.push_back(count_legal_moves(end.position()) > 0
                          ? coach::standing(opinion_of(threads, end, 100).score)
                          : 0);
}

} // namespace

std::vector<double> hardships_of(const puzzles::Puzzle& puzzle, engine::ThreadPool& threads) {
    Figures figures;
    for (const int rating : {800, 1600, 2400}) {
        add_appeal(figures, puzzle, rating);
    }
    add_rivals(figures, puzzle);
    add_replies(figures, puzzle);
    add_line(figures, puzzle);
    add_searches(figures, puzzle, threads);
    return figures;
}

} // namespace champion::mining
