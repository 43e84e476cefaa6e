/* The yardstick: a pointer trie and a recursive search, as most C solvers are written.
 *
 *     baseline WORDS BOARDS
 *
 * WORDS holds a-z words, and BOARDS one flat square board a line, of up to 8x8. The rules are the classic ones.
 * It prints "score longest count" for each board, and on standard error the boards a second of the search alone.
 */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MOST_CELLS = 64 };

typedef struct Node {
    struct Node *child[26]; /* q stands for qu */
    const char *word;
    int length;
    long found_on; /* the last board that had this word */
} Node;

typedef struct {
    char letters[MOST_CELLS + 1];
    long score, count;
    const Node *longest;
} Board;

static Node root;
static int neighbours[MOST_CELLS][9]; /* each list ends with -1 */
static Board *board;
static long board_number;

static void insert(const char *word) {
    Node *node = &root;
    for (const char *letter = word; *letter; letter++) {
        Node **child = &node->child[*letter - 'a'];
        if (*letter == 'q' && *++letter != 'u') return;
        if (!*child) *child = calloc(1, sizeof(Node));
        node = *child;
    }
    node->word = strdup(word);
    node->length = (int)strlen(word);
}

static void record(Node *node) {
    static const int points[] = {0, 0, 0, 1, 1, 2, 3, 5, 11};
    const Node *best = board->longest;
    node->found_on = board_number;
    board->score += points[node->length < 8 ? node->length : 8];
    board->count++;
    if (!best || node->length > best->length || (node->length == best->length && strcmp(node->word, best->word) < 0))
        board->longest = node;
}

static void search(Node *node, int cell, uint64_t visited) {
    if (node->word && node->found_on != board_number) record(node);
    for (const int *next = neighbours[cell]; *next >= 0; next++) {
        Node *child = node->child[board->letters[*next] - 'a'];
        if (child && !(visited >> *next & 1)) search(child, *next, visited | 1ull << *next);
    }
}

static void link_cells(int side) {
    for (int i = 0; i < side * side; i++) {
        int *out = neighbours[i];
        for (int j = 0; j < side * side; j++)
            if (i != j && abs(i / side - j / side) < 2 && abs(i % side - j % side) < 2) *out++ = j;
        *out = -1;
    }
}

int main(int argc, char **argv) {
    FILE *words = argc == 3 ? fopen(argv[1], "r") : NULL, *lines = words ? fopen(argv[2], "r") : NULL;
    if (!lines) return fputs("usage: baseline WORDS BOARDS\n", stderr), 2;

    char word[256];
    while (fscanf(words, "%255s", word) == 1)
        if (strlen(word) >= 3 && strspn(word, "abcdefghijklmnopqrstuvwxyz") == strlen(word)) insert(word);

    Board *boards = NULL, next = {0};
    long count = 0;
    while (fscanf(lines, "%64s", next.letters) == 1) {
        if (count % 65536 == 0) boards = realloc(boards, (count + 65536) * sizeof *boards);
        boards[count++] = next;
    }
    int side = 1;
    while (side * side < (int)strlen(next.letters)) side++;
    link_cells(side);

    clock_t began = clock();
    for (board_number = 1; board_number <= count; board_number++) {
        board = &boards[board_number - 1];
        for (int cell = 0; cell < side * side; cell++) {
            Node *first = root.child[board->letters[cell] - 'a'];
            if (first) search(first, cell, 1ull << cell);
        }
    }
    fprintf(stderr, "%.0f\n", count * (double)CLOCKS_PER_SEC / (clock() - began + 1));
    for (board = boards; board < boards + count; board++)
        printf("%ld %s %ld\n", board->score, board->longest ? board->longest->word : "-", board->count);
}
