/* Scrambled Scrabble: try the two patterns, and fill each gap with the best letter that is left. */
#include <stdio.h>
#include <string.h>

static int is_vowel(char letter) { return strchr("aeiou", letter) != NULL; }

/* The best value of a word whose vowels are at even places (0) or odd ones (1), or -1 if there is none. */
static int best_value(const char *target, const char *bank, int parity) {
    const char *next[2] = {bank, bank}; /* where to look for a consonant, and for a vowel */
    int value = 0;
    for (int place = 0; target[place]; place++) {
        int wants_vowel = place % 2 == parity;
        char letter = target[place];
        if (letter == '-') {
            do letter = *next[wants_vowel]++;
            while (letter && is_vowel(letter) != wants_vowel);
        }
        if (!letter || is_vowel(letter) != wants_vowel) return -1;
        value += letter - 'a' + 1;
    }
    return value;
}

int main(void) {
    char target[1025], bank[1025];
    if (scanf("%*d %1024s %1024s", target, bank) != 2) return 1;
    int even = best_value(target, bank, 0), odd = best_value(target, bank, 1);
    if (even < 0 && odd < 0) puts("Cannot be done!");
    else printf("%d\n", even > odd ? even : odd);
    return 0;
}
