#include "engines/engine/bench.h"

#include "chess/notation/fen.h"
#include "engines/engine/search/thread_pool.h"

namespace champion::engine {
namespace {

constexpr std::array bench_positions{
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    "r1bq1rk1/2p1bppp/p1np1n2/1p2p3/4P3/1BP2N1P/PP1P1PP1/RNBQR1K1 b - - 0 9",
    "r2q1rk1/pp1bppbp/2np1np1/8/2BNP3/2N1BP2/PPPQ2PP/2KR3R b - - 6 10",
    "r1bq1rk1/pppnn1bp/3p2p1/3Ppp2/2P1P3/2NN1P2/PP2B1PP/R1BQ1RK1 b - - 0 11",
    "r1bqrnk1/pp2bppp/2p2n2/3p2B1/3P4/2NBPN2/PPQ2PPP/1R3RK1 b - - 9 11",
    "r3k2r/pp1b1ppp/1qn1p3/3pPn2/1b1P4/1P3N2/PB2BPPP/RN1Q1K1R b kq - 2 11",
    "2rq1rk1/pb2bppp/1p2pn2/n5B1/3P4/P1NB1N2/1P2QPPP/3RR1K1 w - - 5 16",
    "3r2k1/1q3pp1/p3p2p/1p1nP3/3R4/P4N1P/1P1Q1PP1/6K1 w - - 2 29",
    "2r3k1/5pp1/p3b2p/1p1p4/3N4/P1P2P2/1P3KPP/4R3 w - - 0 31",
    "8/5pk1/6p1/R6p/P6P/r5P1/5PK1/8 b - - 3 44",
    "8/4kp2/2b1p1p1/p2pP2p/P2N1P1P/2K3P1/8/8 w - - 4 48",
    "8/1p3k2/p1p3p1/P1P2p1p/1P3P1P/4K1P1/8/8 w - - 0 50",
    "6k1/5p2/4q1p1/3p3p/3Q3P/4P1P1/5PK1/8 w - - 8 52",
    "nrbkqbrn/pppppppp/8/8/8/8/PPPPPPPP/NRBKQBRN w GBgb - 0 1",
};

} // namespace

BenchResult run_bench(const Judgement& judgement, Depth depth) {
    ThreadPool threads(judgement);
    BenchResult result;
    const Instant start = current_instant();
    for (const char* fen : bench_positions) {
        const Line game(position_from_fen(fen).value());
        result.nodes += threads.search({.game = game, .depth = depth}).nodes;
    }
    result.time = current_instant() - start;
    return result;
}

} // namespace champion::engine
