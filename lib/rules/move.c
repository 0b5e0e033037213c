#include "rules/move.h"

bool choices_take(Choices *choices, int number) {
    if (number < 1 || number > 2 * MAX_PITS || choices_turns(*choices) > 1 ||
        choices_taken(*choices, MOST_TAKEN - 1))
        return false;
    Choices sorted = (*choices & (CHOICE_BACKWARDS | CHOICE_SAFARI)) | CHOICE_TAKES;
    for (int nth = 0; number; nth++) {
        int known = choices_taken(*choices, nth);
        if (known == number)
            return false;
        bool stays = known && known < number;
        sorted |= (Choices)(stays ? known : number) << (CHOICE_FLAG_BITS + TAKEN_BITS * nth);
        number = stays ? number : known;
    }
    *choices = sorted;
    return true;
}
