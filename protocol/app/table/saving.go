package table

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"zar/protocol/app/lang"
	"zar/protocol/app/table/fair"
	"zar/protocol/app/table/internal/match"
	"zar/protocol/app/table/internal/profile"
	"zar/protocol/app/table/internal/words"
	"zar/protocol/app/table/schema"
	"zar/protocol/app/table/store"
)

// The folders in which a store keeps finished matches, and profiles that "load" has replaced.
const (
	matchesFolder  = "matches"
	replacedFolder = "replaced"
)

// KeptMatches returns the files of the user's finished matches, in the order of their dates.
func KeptMatches() (paths []string) {
	folder, _ := store.Folder("").Path(matchesFolder) // without a data folder nothing was kept,
	entries, _ := os.ReadDir(folder)                  // nor before the first match
	for _, entry := range entries {
		if entry.Type().IsRegular() && filepath.Ext(entry.Name()) == ".mat" {
			paths = append(paths, filepath.Join(folder, entry.Name()))
		}
	}
	return paths
}

// CheckSaving tells before a long job whether its outcome could be saved.
func (t *Table) CheckSaving() error {
	if folder, onDisk := t.store.(store.Folder); onDisk {
		return t.notSaved(folder.Check())
	}
	return nil
}

// load brings the desk up to date with the store.
func (t *Table) load() error {
	data, err := t.store.Load()
	if err != nil {
		t.desk = nil
		return words.Refuse(schema.NotLoaded, "the profile cannot be read: %v", t.withAdvice(err))
	}
	on := occasion{now: t.now(), usual: t.language, leftToRight: t.language != ""}
	if t.desk == nil || !store.Same(data, t.stored) {
		t.stored = data
		t.desk, err = openDesk(data, on)
	}
	if errors.As(err, new(profile.NewerError)) {
		return words.Refuse(schema.NewerFile, "%s comes from a newer zar and is left as it is: %v", t.store.Name(), err)
	} else if err != nil {
		return words.Refuse(schema.DamagedFile, "%s is damaged and is left as it is: %v", t.store.Name(), err)
	}
	t.desk.meet(on)
	return nil
}

func (t *Table) save(c *call) error {
	data, err := c.encode()
	if err != nil || store.Same(data, t.stored) {
		return t.notSaved(err)
	}
	archive, keeps := t.store.(store.Archive)
	if keeps && c.replaces && t.stored != nil {
		kept, err := archive.Keep(fmt.Sprintf("%s/table-%.8s.json", replacedFolder, fair.Hash(string(t.stored))), t.stored)
		if err != nil {
			return t.notSaved(err)
		}
		c.notice("The former profile is kept as %s.", kept)
	}
	if err := t.store.Swap(t.stored, data); err != nil {
		return t.notSaved(err)
	}
	t.stored = data
	// The file holds the secret, so it is written only once the match's end is saved.
	if keeps && c.finished != nil {
		if err := keepMatch(archive, c.finished); err != nil {
			c.notice("The match could not be kept for later study: %v", err)
		}
	}
	return nil
}

func keepMatch(archive store.Archive, m *match.Match) error {
	export, err := m.Export()
	if name := m.KeptName(); name != "" && err == nil {
		_, err = archive.Keep(matchesFolder+"/"+name, []byte(export.Text))
	}
	return err
}

// recover moves a damaged file out of the way.
func (t *Table) recover() (schema.Answer, error) {
	kept, err := t.store.SetAside(t.stored)
	if err != nil {
		return schema.Answer{}, t.notSaved(err)
	}
	notice := schema.Event{Kind: schema.NoticeEvent, Text: t.voice().Say("The damaged file is kept as %s, and a new profile begins.", kept)}
	return schema.Answer{Events: []schema.Event{notice}}, nil
}

var errConflict = words.Refuse(schema.Conflict, "another process has just changed the table, so nothing was done")

// notSaved words a failure to save. It is nil for none.
func (t *Table) notSaved(err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, store.ErrChanged):
		return errConflict
	}
	return words.Refuse(schema.NotSaved, "nothing was done, since the profile cannot be saved: %v", t.withAdvice(err))
}

func (t *Table) withAdvice(err error) lang.Phrase {
	if _, onDisk := t.store.(store.Folder); onDisk {
		return lang.NewPhrase("%v; set ZAR_HOME to use another folder", err)
	}
	return lang.NewPhrase("%v", err)
}
