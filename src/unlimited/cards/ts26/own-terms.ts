/** Terms that only a card or two of this set need. */

