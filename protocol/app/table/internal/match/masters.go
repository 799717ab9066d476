package match

import (
	"slices"
	"strings"

	"zar/protocol/app/lang"
)

// Master is one stop on the coffeehouse path.
type Master struct {
	Level              string
	Length             int
	Name, Title, About lang.Key
}

// Masters is the coffeehouse path, in order.
func Masters() []Master {
	return []Master{
		{"husnu", 1, "Kahveci Hüsnü", "Tea-Glass Apprentice", "runs the house, and plays between two trays of tea"},
		{"nuri", 3, "Teacher Nuri", "Corner-Table Regular", "is cautious, and leaves no blot if he can help it"},
		{"rifat", 3, "Captain Rıfat", "Keeper of the Gates", "loves to make gates"},
		{"cemal", 3, "Barber Cemal", "Pride of the Quarter", "always takes the risk"},
		{"tahsin", 5, "Master Tahsin", "Master of Dice", "has not paid for his coffee in forty years"},
	}
}

// MasterIndex is a master's place on the path, or -1.
func MasterIndex(level string) int {
	return slices.IndexFunc(Masters(), func(master Master) bool { return strings.EqualFold(master.Level, level) })
}
