-- Families, the crew and characters.

ALTER TABLE summonses RENAME TO family_calls;

-- Families and the register

-- Guest lists

-- Keys

-- The championship

-- The table

-- The crew

-- Themes and characters
