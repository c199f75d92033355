#include "teaching/coach/opening_plans.h"

#include <map>

namespace champion::coach {

Message plan_in(const openings::Opening& opening, Color side) {
    static const std::map<std::string_view, ByColor<Message>> plans_by_lesson{
        {"open-games",
         {phrase("Plans",
                 "White develops with threats, and prepares to advance the d-pawn two squares."),
          phrase("Plans", "Black defends the pawn on e5, castles, and aims to advance the d-pawn "
                          "two squares.")}},
        {"italian",
         {phrase("Plans",
                 "White aims the bishop at f7, castles, and prepares to advance the d-pawn."),
          phrase(
              "Plans",
              "Black develops, guards f7, castles, and aims to advance the d-pawn two squares.")}},
        {"evans-gambit",
         {phrase("Plans", "White offers a pawn to gain time, take the centre and attack f7."),
          phrase("Plans",
                 "Black hurries to develop and castle, and gives the pawn back if need be.")}},
        {"four-knights",
         {phrase("Plans", "White develops, castles, and then opens the centre with the d-pawn."),
          phrase("Plans",
                 "Black develops, keeps the pawn on e5 safe, and looks to advance the d-pawn.")}},
        {"philidor-defence",
         {phrase("Plans", "White takes the centre with the d-pawn, and uses the extra space."),
          phrase("Plans",
                 "Black holds the pawn on e5, castles, and gains room on the queenside.")}},
        {"ruy-lopez",
         {phrase("Plans", "White presses on the defender of Black's centre pawn, and slowly builds "
                          "a pawn centre."),
          phrase("Plans",
                 "Black drives the bishop off with the queenside pawns, and holds the centre.")}},
        {"kings-gambit",
         {phrase("Plans", "White offers a pawn to take the centre and open the f-file."),
          phrase("Plans", "Black keeps the pawn, or gives it back for quick development.")}},
        {"sicilian",
         {phrase("Plans", "White develops fast, and attacks the king."),
          phrase("Plans",
                 "Black fights for the centre from the side, and plays on the queenside.")}},
        {"french",
         {phrase("Plans", "White uses the extra space to attack on the kingside."),
          phrase("Plans",
                 "Black strikes at White's pawn chain with the c-pawn, and then the f-pawn.")}},
        {"caro-kann",
         {phrase("Plans", "White takes space, and often gains more by chasing Black's bishop."),
          phrase("Plans", "Black gets the light bishop out, builds a sound position, and breaks "
                          "with the c-pawn.")}},
        {"scandinavian",
         {phrase("Plans",
                 "White gains time by chasing Black's queen, and uses the lead in development."),
          phrase("Plans", "Black removes White's centre pawn at once, and builds a position with "
                          "no weaknesses.")}},
        {"pirc",
         {phrase("Plans", "White takes the centre, and may push on or attack the king."),
          phrase("Plans", "Black castles behind a bishop on the long diagonal, and only then "
                          "strikes at the centre.")}},
        {"alekhine",
         {phrase("Plans", "White chases the knight, but should not push the pawns too far."),
          phrase("Plans", "Black tempts White's pawns forward, and then attacks them.")}},
        {"queens-gambit-declined",
         {phrase("Plans", "White presses on Black's centre pawn and along the c-file."),
          phrase("Plans", "Black holds the centre, trades a piece or two, and frees the game with "
                          "a pawn break.")}},
        {"queens-gambit-accepted",
         {phrase("Plans", "White wins the pawn back, and plays with two centre pawns against one."),
          phrase("Plans", "Black lets the pawn go, develops freely, and then hits the centre.")}},
        {"slav",
         {phrase("Plans", "White aims to advance the e-pawn two squares."),
          phrase("Plans", "Black holds the centre without shutting in the light bishop.")}},
        {"london",
         {phrase("Plans", "White brings the dark bishop out, builds a triangle of pawns, and "
                          "plants a knight in the centre."),
          phrase("Plans",
                 "Black strikes early with the c-pawn, and offers to trade the dark bishops.")}},
        {"catalan",
         {phrase("Plans",
                 "White's bishop on the long diagonal keeps up a small, lasting pressure."),
          phrase("Plans", "Black works for a break with the c-pawn.")}},
        {"nimzo-indian",
         {phrase("Plans", "White wants the pair of bishops, a big centre and an open board."),
          phrase("Plans", "Black pins the knight to control the centre, and is ready to trade it "
                          "for doubled pawns.")}},
        {"queens-indian",
         {phrase("Plans", "White opposes Black's bishop on the long diagonal, or shuts it out."),
          phrase("Plans", "Black controls the centre with a bishop on the long diagonal.")}},
        {"kings-indian",
         {phrase("Plans", "White takes the centre, and breaks through on the queenside."),
          phrase("Plans",
                 "Black castles first, then strikes at the centre and attacks on the kingside.")}},
        {"grunfeld",
         {phrase("Plans", "White builds a big pawn centre, and must keep it standing."),
          phrase("Plans",
                 "Black lets White build a pawn centre, and then attacks it with everything.")}},
        {"benoni",
         {phrase("Plans", "White plays for a break with the e-pawn."),
          phrase("Plans", "Black plays on the queenside, with a bishop on the long diagonal.")}},
        {"dutch",
         {phrase("Plans", "White plays for a break with the e-pawn, or advances on the queenside."),
          phrase("Plans",
                 "Black takes hold of the centre with the f-pawn, and attacks on the kingside.")}},
        {"english",
         {phrase("Plans",
                 "White controls the light squares from the side, and advances on the queenside."),
          phrase("Plans", "Black can take the centre, or copy White.")}},
        {"reti",
         {phrase("Plans",
                 "White controls the centre from the wings, and moves the centre pawns late."),
          phrase("Plans", "Black holds the centre, or pushes past.")}},
    };
    const auto plans = plans_by_lesson.find(openings::lesson_for(opening));
    return plans != plans_by_lesson.end() ? plans->second[side] : Message();
}

} // namespace champion::coach
